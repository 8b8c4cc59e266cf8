package org.sluice.stores.sql.write;

import java.util.regex.Pattern;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.jdbc.Column;

/** Passes the texts that a column can hold as they are, and refuses the others. */
final class TextFit {
  private static final long ONES = Bytes.repeated((byte) 1);
  private static final long BLANKS = Bytes.repeated((byte) ' ');
  private static final long BACKSLASHES = Bytes.repeated((byte) '\\');
  private static final long HIGH_BITS = Bytes.repeated(Byte.MIN_VALUE);

  private static final Pattern NUMBER =
      Pattern.compile("\\s*[-+]?(\\d++(\\.\\d*+)?|\\.\\d++)([eE][-+]?\\d++)?\\s*");

  /** One that reads back as it was written. */
  private static final Pattern PLAIN_NUMBER =
      Pattern.compile("0|-?[1-9]\\d{0,17}|-?(0|[1-9]\\d{0,7})\\.\\d{0,6}[1-9]");

  private final Texts texts;
  private final Column column;
  private final boolean copying;
  private final boolean holdsNul;
  private final boolean makesNumbers;
  private final long mostBytes;
  private final int mostCharacters;

  /** A plain text of up to so many bytes needs no closer look. */
  private final long surelyFits;

  /** Texts for a COPY are escaped. */
  TextFit(Texts texts, Column column, Dialect dialect, boolean copying) {
    this.texts = texts;
    this.column = column;
    this.copying = copying;
    ColumnType type = column.type();
    holdsNul = dialect.holdsNulCharacter();
    makesNumbers = dialect.makesNumbers(type);
    mostBytes = dialect.mostBytes(type);
    mostCharacters = type.size() > 0 && dialect.enforcesTypes() ? type.size() : Integer.MAX_VALUE;
    surelyFits = makesNumbers ? 0 : Math.min(mostBytes, mostCharacters);
  }

  /** Whether a value is long, or holds a backslash, a control character or anything but ASCII. */
  boolean needsCare(int row) {
    byte[] data = texts.data();
    int at = texts.start(row);
    int end = texts.end(row);
    long found = 0;
    for (; at + Long.BYTES <= end; at += Long.BYTES) {
      found |= unusual(Bytes.word(data, at));
    }
    found |= unusual(Bytes.word(data, at)) & ((1L << ((end - at) * Byte.SIZE)) - 1);
    return found != 0 || texts.length(row) > surelyFits;
  }

  void put(int row, Texts out) {
    byte[] data = texts.data();
    int start = texts.start(row);
    int end = texts.end(row);
    int characters = Utf8.length(data, start, end);
    boolean padded = column.type().kind() == ValueKind.PADDED_TEXT;
    for (; characters > mostCharacters && padded && data[end - 1] == ' '; end--) {
      characters--;
    }
    checkLength(characters, end - start, row);
    if (!holdsNul && Bytes.find(data, start, end, (byte) 0) < end) {
      throw BadValue.unfit(texts, row, "holds a NUL character, which this database cannot store");
    }
    if (makesNumbers) {
      checkStaysText(row);
    }
    if (copying) {
      CopyLoader.escape(data, start, end, out, row);
    } else {
      out.put(row, data, start, end);
    }
  }

  void checkLength(int characters, int bytes, int row) {
    if (characters > mostCharacters || bytes > mostBytes) {
      throw Cell.unfit(texts, row, "is too long", column);
    }
  }

  /** SQLite turns a text into a number if it can, in a column of a type that it does not know. */
  private void checkStaysText(int row) {
    String text = texts.string(row);
    if (NUMBER.matcher(text).matches() && !PLAIN_NUMBER.matcher(text).matches()) {
      throw BadValue.unfit(
          texts,
          row,
          "would be stored as a number in column " + column.name() + "; declare that as TEXT");
    }
  }

  /** A borrow can mark a byte wrongly, but only after one that is marked rightly. */
  private static long unusual(long word) {
    return (word | (word - BLANKS) | ((word ^ BACKSLASHES) - ONES)) & HIGH_BITS;
  }
}
