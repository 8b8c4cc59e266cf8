package org.sluice.stores.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.util.Map;
import java.util.stream.Stream;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.stores.path.DocumentPath;

/** What counts as JSON, and the words for what does not. */
final class Syntax {
  /** The record limit bounds every value. Python writes {@code NaN}, and people a last comma. */
  static final JsonFactory PARSERS =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CHARSET_DETECTION)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(DocumentPath.DEEPEST)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .maxStringLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private Syntax() {}

  /** Jackson's own messages quote the text, which may be personal. */
  static String cause(JsonProcessingException error) {
    String message = error.getOriginalMessage();
    if (message.startsWith("Invalid UTF-8")) {
      return BadValue.undecodable("UTF-8").describe(true);
    }
    return Stream.of(
            Map.entry(
                "nesting depth",
                "it is past the limit of " + DocumentPath.DEEPEST + " levels of nesting"),
            Map.entry("Name length", "a key is too long"),
            Map.entry("comment", "JSON has no comments"),
            Map.entry("expecting comma", "a comma is missing"),
            Map.entry("expecting a colon", "a colon is missing"),
            Map.entry("expecting double-quote", "a key must be in double quotes"),
            Map.entry(
                "Illegal unquoted character", "a string holds a line break or a control character"),
            Map.entry("character escape", "a backslash starts no escape"),
            Map.entry("numeric value", "a number is malformed"),
            Map.entry("close marker", "the brackets do not match"))
        .filter(known -> message.contains(known.getKey()))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse("a value is expected, such as a string in double quotes");
  }

  static boolean isSpace(byte value) {
    return value == ' ' || value == '\n' || value == '\r' || value == '\t';
  }

  /** Whether the bytes are a number as JSON spells one. */
  static boolean isNumber(byte[] data, int from, int to) {
    int first = from < to && data[from] == '-' ? from + 1 : from;
    int at = afterDigits(data, first, to);
    if (at < 0 || (data[first] == '0' && at > first + 1)) {
      return false;
    }
    if (at < to && data[at] == '.') {
      at = afterDigits(data, at + 1, to);
    }
    return at == to || (at > 0 && isExponent(data, at, to));
  }

  private static boolean isExponent(byte[] data, int at, int to) {
    int sign = data[at + 1] == '+' || data[at + 1] == '-' ? 1 : 0;
    return (data[at] == 'e' || data[at] == 'E') && afterDigits(data, at + 1 + sign, to) == to;
  }

  /** Negative if no digit is there. */
  private static int afterDigits(byte[] data, int from, int to) {
    int at = from;
    while (at < to && Bytes.isDigit(data[at])) {
      at++;
    }
    return at == from ? -1 : at;
  }
}
