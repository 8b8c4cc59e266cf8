package org.sluice.stores.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.sluice.stores.path.DocumentPath;

/** A look at an object that may be no record, but a wrapper around the array of records. */
final class Survey {
  private static final int MOST_KEYS = 10_000;

  private final Set<String> keys = new HashSet<>();
  private final List<Array> arrays = new ArrayList<>();
  private int length = RecordEnds.UNKNOWN;
  private boolean followed;

  /**
   * An array that is empty or starts with an object.
   *
   * @param offset of its bracket, from the start of the wrapper
   * @param keys those of its objects
   */
  record Array(DocumentPath path, int offset, Set<String> keys) {}

  private Survey() {}

  /** Surveys as much of the object as is there, and is JSON. */
  static Survey of(byte[] data, int from, int to) throws IOException {
    var survey = new Survey();
    try (JsonParser parser = Syntax.PARSERS.createParser(data, from, to - from)) {
      parser.nextToken();
      survey.object(parser, DocumentPath.ROOT);
      survey.length = (int) parser.currentTokenLocation().getByteOffset() + 1;
      survey.followed =
          IntStream.range(from + survey.length, to).anyMatch(at -> !Syntax.isSpace(data[at]));
    } catch (JsonProcessingException _) {
      // What was seen so far stands. A mistake is reported when its record is parsed.
    }
    return survey;
  }

  /** The object's own keys. */
  Set<String> keys() {
    return keys;
  }

  List<Array> arrays() {
    return arrays;
  }

  boolean isComplete() {
    return length != RecordEnds.UNKNOWN;
  }

  int length() {
    return length;
  }

  /** Whether more is known to come after the object. */
  boolean isFollowed() {
    return followed;
  }

  private void object(JsonParser parser, DocumentPath path) throws IOException {
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      if (path.length() == 0 && keys.size() < MOST_KEYS) {
        keys.add(key);
      }
      JsonToken token = parser.nextToken();
      if (token == JsonToken.START_OBJECT) {
        object(parser, path.then(key));
      } else if (token == JsonToken.START_ARRAY) {
        array(parser, path.then(key));
      }
    }
  }

  private void array(JsonParser parser, DocumentPath path) throws IOException {
    var array =
        new Array(path, (int) parser.currentTokenLocation().getByteOffset(), new HashSet<>());
    JsonToken token = parser.nextToken();
    if ((token == JsonToken.START_OBJECT || token == JsonToken.END_ARRAY)
        && arrays.size() < MOST_KEYS) {
      arrays.add(array);
    }
    for (; token != JsonToken.END_ARRAY; token = parser.nextToken()) {
      while (token == JsonToken.START_OBJECT && parser.nextToken() == JsonToken.FIELD_NAME) {
        if (array.keys().size() < MOST_KEYS) {
          array.keys().add(parser.currentName());
        }
        parser.nextToken();
        parser.skipChildren();
      }
      parser.skipChildren();
    }
  }
}
