package org.sluice.stores.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Utf8;
import org.sluice.stores.path.DocumentPath;

/** What counts as JSON, and the words for what does not. */
final class Syntax {
  static final int NO_SCALAR = -1;
  static final int ESCAPED = -2;

  /**
   * The record limit bounds every value. Python writes {@code NaN}, and people a last comma. Keys
   * whose hashes collide are still JSON.
   */
  static final JsonFactory PARSERS =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CHARSET_DETECTION)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(DocumentPath.DEEPEST)
                  .maxNameLength(50_000)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .maxStringLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private static final long ONES = Bytes.repeated((byte) 1);
  private static final long HIGH_BITS = ONES << 7;
  private static final List<byte[]> WORDS =
      List.of("true".getBytes(UTF_8), "false".getBytes(UTF_8), "null".getBytes(UTF_8));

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
            Map.entry("Name length", "a key is past the limit of 50,000 bytes"),
            Map.entry("(non-standard) comment", "JSON has no comments"),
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

  /**
   * The end of the string, number, boolean or null that starts here, before the next line feed. It
   * is {@link #NO_SCALAR} if there is none, and {@link #ESCAPED} for a string that is not plain
   * UTF-8.
   */
  static int endOfScalar(byte[] data, int start) {
    if (data[start] != '"') {
      return endOfWord(data, start);
    }
    int at = nextSpecial(data, start + 1, '"');
    return data[at] == '"' ? at + 1 : endOfWideString(data, at);
  }

  /**
   * The same, but {@link #NO_SCALAR} also for a string that is empty, or holds a comma or more than
   * ASCII.
   */
  static int endOfPlainScalar(byte[] data, int start) {
    if (data[start] != '"') {
      return endOfWord(data, start);
    }
    int at = nextSpecial(data, start + 1, ',');
    return data[at] == '"' && at > start + 1 ? at + 1 : NO_SCALAR;
  }

  /**
   * The first quote, backslash, control character, byte outside ASCII or other byte. One must come.
   */
  private static int nextSpecial(byte[] data, int from, char other) {
    int at = from;
    long found = specials(Bytes.word(data, at), other);
    while (found == 0) {
      at += Long.BYTES;
      found = specials(Bytes.word(data, at), other);
    }
    return at + Bytes.first(found);
  }

  /** A borrow marks a byte that is zero or too small, and only ever reaches later bytes. */
  private static long specials(long word, char other) {
    return (((word ^ (ONES * '"')) - ONES)
            | ((word ^ (ONES * '\\')) - ONES)
            | ((word ^ (ONES * other)) - ONES)
            | (word - ONES * ' ')
            | word)
        & HIGH_BITS;
  }

  private static int endOfWideString(byte[] data, int from) {
    int at = from;
    while (data[at] < 0) {
      at = data[at + 1] < 0 ? at + 1 : nextSpecial(data, at + 1, '"');
    }
    try {
      Utf8.length(data, from, at);
      return data[at] == '"' ? at + 1 : ESCAPED;
    } catch (BadValue _) {
      return ESCAPED;
    }
  }

  private static int endOfWord(byte[] data, int start) {
    int end = start;
    while (data[end] == '+' || (data[end] > ',' && data[end] != ']' && data[end] != '}')) {
      end++;
    }
    boolean known = isNumber(data, start, end);
    for (int i = 0; !known && i < WORDS.size(); i++) {
      known = Arrays.equals(data, start, end, WORDS.get(i), 0, WORDS.get(i).length);
    }
    return known ? end : NO_SCALAR;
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
