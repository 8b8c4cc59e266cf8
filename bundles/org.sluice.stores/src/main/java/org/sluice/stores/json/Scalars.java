package org.sluice.stores.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordBatch;
import org.sluice.engine.store.ValueKind;

/** Sets the values of a batch to ranges of its piece. One thread uses an instance. */
final class Scalars {
  private final Piece piece;
  private final RecordBatch batch;
  private final byte[] nullText;
  private final boolean decimalComma;
  private final boolean[] doubted;

  Scalars(ReadRequest request, Piece piece, RecordBatch batch) {
    this.piece = piece;
    this.batch = batch;
    this.doubted = new boolean[request.columns().size()];
    this.nullText = request.format().nullText().getBytes(UTF_8);
    this.decimalComma = request.columns().stream().anyMatch(column -> column.type().decimalComma());
  }

  /** Takes a value as the file spells it, for a column that is used. A string has no escapes. */
  void put(int column, int row, int start, int end) {
    if (piece.data()[start] == '"') {
      string(column, row, start + 1, end - 1);
    } else {
      other(column, row, start, end);
    }
  }

  /** Takes a string that the parser has decoded. */
  void put(int column, int row, String value) {
    byte[] bytes = value.getBytes(UTF_8);
    int start = piece.addSpare(bytes);
    string(column, row, start, start + bytes.length);
  }

  /** Notes that a value of the column may not be {@linkplain Texts#markPlain plain}. */
  void doubt(int column) {
    doubted[column] = true;
  }

  /** Hands the batch's values over, once all are set. */
  void finish() {
    for (int column = 0; column < doubted.length; column++) {
      Texts values = batch.values(column);
      if (values != null) {
        values.view(piece.data());
        if (!doubted[column] && !decimalComma) {
          values.markPlain();
        }
      }
      doubted[column] = false;
    }
  }

  private void string(int column, int row, int start, int end) {
    Texts values = requireNonNull(batch.values(column));
    if (nullText.length > 0
        && Arrays.equals(piece.data(), start, end, nullText, 0, nullText.length)) {
      values.setNull(row);
    } else {
      values.set(row, start, end);
    }
    Texts tags = batch.tags(column);
    if (tags != null) {
      tag(ValueKind.TEXT, tags, row);
    }
  }

  private void other(int column, int row, int start, int end) {
    Texts values = requireNonNull(batch.values(column));
    byte[] data = piece.data();
    if (data[start] == 'n') {
      values.setNull(row);
      return;
    }
    int copy =
        decimalComma
            ? piece.addSpare(
                new String(data, start, end - start, UTF_8).replace('.', ',').getBytes(UTF_8))
            : start;
    values.set(row, copy, copy + end - start);
    Texts tags = batch.tags(column);
    if (tags != null) {
      tag(kindOf(data, start, end), tags, row);
    }
  }

  private static void tag(ValueKind kind, Texts tags, int row) {
    int at = tags.reserve(1);
    tags.data()[at] = kind.tag();
    tags.finish(row, at + 1);
  }

  private static ValueKind kindOf(byte[] data, int start, int end) {
    if (data[start] == 't' || data[start] == 'f') {
      return ValueKind.BOOLEAN;
    }
    ValueKind kind = ValueKind.INTEGER;
    for (int at = start; at < end; at++) {
      // An exponent, NaN and Infinity each have a letter.
      if (data[at] > '9') {
        return ValueKind.FLOAT;
      }
      kind = data[at] == '.' ? ValueKind.DECIMAL : kind;
    }
    return kind;
  }
}
