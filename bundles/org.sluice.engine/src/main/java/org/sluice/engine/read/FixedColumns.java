package org.sluice.engine.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;
import org.sluice.engine.charset.BlockDecoder;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.TextFormat;

/** Cuts the fixed-column fields that a job uses from each record. */
final class FixedColumns {
  private static final int REST = Integer.MAX_VALUE / 2;

  private final Records records;
  private final Cut[] cuts;
  private final boolean inBytes;
  private final boolean needsCharacters;
  private final BlockDecoder decoder;
  private final byte[] nullText;

  /** A field by its first column from 0. Text keeps its blanks; other values lose them. */
  private record Cut(Texts column, int offset, int size, boolean text) {}

  FixedColumns(Records records, List<Field> fields, TextFormat format, BlockDecoder decoder) {
    this.records = records;
    this.inBytes = format.recordLength() > 0;
    this.decoder = decoder;
    this.nullText = format.nullText().getBytes(UTF_8);
    this.cuts =
        records.wanted(fields).stream()
            .map(this::cut)
            .sorted(Comparator.comparingInt(Cut::offset))
            .toArray(Cut[]::new);
    this.needsCharacters =
        !inBytes && Arrays.stream(cuts).anyMatch(cut -> cut.offset() > 0 || cut.size() != REST);
  }

  private Cut cut(Field field) {
    var place = (Source.Fixed) field.source();
    boolean text = field.type().kind() == Kind.TEXT;
    return new Cut(
        records.want(field.id()),
        place.position() - 1,
        requireNonNullElse(place.size(), REST),
        text);
  }

  void take(Rows rows) {
    Texts source = inBytes ? records.asRead : records.lines;
    for (int i = 0; i < rows.count() && cuts.length > 0; i++) {
      try {
        take(source, rows.get(i));
      } catch (BadValue bad) {
        records.fault(rows.get(i), bad.describe(true));
      }
    }
  }

  private void take(Texts source, int row) {
    byte[] data = source.data();
    int end = source.end(row);
    int columns = needsCharacters ? Utf8.length(source, row) : source.length(row);
    boolean oneByteEach = columns == source.length(row);
    int offset = 0;
    int from = source.start(row);
    for (Cut cut : cuts) {
      int present = Math.clamp((long) columns - cut.offset(), 0, cut.size());
      int gap = cut.offset() - offset;
      from = oneByteEach ? Math.min(from + gap, end) : Utf8.skip(data, from, end, gap);
      offset = cut.offset();
      decoder.put(
          data,
          from,
          oneByteEach ? from + present : Utf8.skip(data, from, end, present),
          row,
          cut.column());
      tidy(cut, row, cut.size() == REST || columns == 0 ? 0 : cut.size() - present);
    }
  }

  /** Reads a short line as if it were padded. */
  private void tidy(Cut cut, int row, int missing) {
    Texts column = cut.column();
    if (cut.text() && missing > 0) {
      int start = column.start(row);
      column.putBlanks(row, missing);
      column.set(row, start, column.end(row));
    }
    if (cut.text() && nullText.length == 0 && column.length(row) > 0) {
      return;
    }
    int start = Bytes.skipBlanks(column.data(), column.start(row), column.end(row));
    int end = Bytes.dropBlanks(column.data(), start, column.end(row));
    boolean empty = cut.text() ? column.length(row) == 0 : start == end;
    if (empty || Arrays.equals(column.data(), start, end, nullText, 0, nullText.length)) {
      column.setNull(row);
    } else if (!cut.text()) {
      column.set(row, start, end);
    }
  }
}
