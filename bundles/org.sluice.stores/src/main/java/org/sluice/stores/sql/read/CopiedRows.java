package org.sluice.stores.sql.read;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.sql.SQLException;
import java.util.Arrays;
import java.util.HexFormat;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.sql.dialect.Dialect;

/** Rows in the text format of PostgreSQL's COPY: values between tabs, with backslash escapes. */
final class CopiedRows implements Portion {
  private static final byte TAB = '\t';
  private static final byte BACKSLASH = '\\';
  private static final String ESCAPES = "bfnrtv";
  private static final String ESCAPED = "\b\f\n\r\t\013";
  private static final String HEX_MARK = "\\x";

  private final Dialect.Export lines;
  private byte[] data = Bytes.allocate(0);
  private int size;
  private int next;

  CopiedRows(Dialect.Export lines) {
    this.lines = lines;
  }

  @Override
  public void clear() {
    size = 0;
    next = 0;
  }

  @Override
  public long fetch() throws SQLException {
    byte[] line = lines.next();
    if (line == null) {
      return -1;
    }
    data = Bytes.grow(data, (long) size + line.length);
    System.arraycopy(line, 0, data, size, line.length);
    size += line.length;
    // So that the last value ends like the others.
    data[size - 1] = TAB;
    return line.length - 1L;
  }

  @Override
  public void putNext(CellDecoder decoder, int row) {
    int start = next;
    int stop = Bytes.findEither(data, start, size, TAB, BACKSLASH);
    int end = data[stop] == TAB ? stop : Bytes.find(data, stop, size, TAB);
    next = end + 1;
    if (stop == end) {
      decoder.putText(data, start, end, row);
    } else if (data[stop + 1] != 'N') {
      byte[] value = unescaped(start, end);
      decoder.put(decoder.kind() == ValueKind.BINARY ? binary(value) : value, row);
    }
  }

  private byte[] unescaped(int start, int end) {
    var value = new byte[end - start];
    int length = 0;
    int at = start;
    while (at < end) {
      byte character = data[at++];
      if (character == BACKSLASH) {
        character = data[at++];
        int escape = ESCAPES.indexOf(character);
        character = escape < 0 ? character : (byte) ESCAPED.charAt(escape);
      }
      value[length++] = character;
    }
    return Arrays.copyOf(value, length);
  }

  private static byte[] binary(byte[] spelt) {
    return HexFormat.of().parseHex(new String(spelt, US_ASCII), HEX_MARK.length(), spelt.length);
  }
}
