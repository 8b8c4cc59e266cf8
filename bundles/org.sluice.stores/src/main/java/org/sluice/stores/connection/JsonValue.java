package org.sluice.stores.connection;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;

/**
 * A value of a settings file, which can be written back whether it was understood or not.
 *
 * @param place its line and column, such as {@code 3:14}
 * @param text that of a string, a number or a constant
 * @param members of an object in their order, or of an array under their indexes
 */
public record JsonValue(
    String place, JsonToken token, String text, Map<String, JsonValue> members) {
  static JsonValue of(String text) {
    return new JsonValue("", JsonToken.VALUE_STRING, text, Map.of());
  }

  static JsonValue of(Map<String, JsonValue> members) {
    return new JsonValue("", JsonToken.START_OBJECT, "", members);
  }

  /**
   * The value of a file; none if it is empty.
   *
   * @throws JobFailure with the place of any mistake
   */
  public static Optional<JsonValue> read(Path path) {
    try (JsonParser parser = new JsonFactory().createParser(Files.readAllBytes(path))) {
      parser.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
      if (parser.nextToken() == null) {
        return Optional.empty();
      }
      JsonValue root = read(parser);
      if (parser.nextToken() != null) {
        throw read(parser).mistake(path, "this follows the file's closing brace");
      }
      return Optional.of(root);
    } catch (StreamConstraintsException e) {
      // This message has only the limit, and no place.
      throw new JobFailure(path + ": " + e.getOriginalMessage().replaceFirst(", from `.*`", ""));
    } catch (JsonProcessingException e) {
      // The parser's own message would quote the text, which may be a password.
      var at = e.getLocation();
      String place = at == null ? "" : ":" + at.getLineNr() + ":" + at.getColumnNr();
      throw new JobFailure(path + place + ": this is not valid JSON, or repeats a key");
    } catch (IOException e) {
      throw JobFailure.of(path.toString(), "read", e);
    }
  }

  /** A failure that names its place in a file. */
  public JobFailure mistake(Path path, String message) {
    return new JobFailure(path + ":" + place + ": " + message);
  }

  /** A member of an object, which must be a string if it is there. */
  public @Nullable String string(Path path, String key) {
    JsonValue value = members.get(key);
    if (value != null && value.token() != JsonToken.VALUE_STRING) {
      throw value.mistake(path, "\"" + key + "\" must be a string");
    }
    return value == null ? null : value.text();
  }

  /** Reads the value at whose first token the parser stands. */
  private static JsonValue read(JsonParser parser) throws IOException {
    var start = parser.currentTokenLocation();
    JsonToken token = parser.currentToken();
    String text = parser.getText();
    var members = new LinkedHashMap<String, JsonValue>();
    while (token.isStructStart() && !parser.nextValue().isStructEnd()) {
      String key = token == JsonToken.START_OBJECT ? parser.currentName() : "" + members.size();
      members.put(key, read(parser));
    }
    return new JsonValue(start.getLineNr() + ":" + start.getColumnNr(), token, text, members);
  }

  public boolean isObject() {
    return token == JsonToken.START_OBJECT;
  }

  void write(JsonGenerator out) throws IOException {
    if (isObject()) {
      out.writeStartObject();
      for (var member : members.entrySet()) {
        out.writeFieldName(member.getKey());
        member.getValue().write(out);
      }
      out.writeEndObject();
    } else if (token == JsonToken.START_ARRAY) {
      out.writeStartArray();
      for (JsonValue element : members.values()) {
        element.write(out);
      }
      out.writeEndArray();
    } else if (token == JsonToken.VALUE_STRING) {
      out.writeString(text);
    } else {
      out.writeRawValue(text);
    }
  }
}
