package org.sluice.stores.sheet.xls;

import java.io.EOFException;
import java.io.IOException;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.Record;
import org.apache.poi.hssf.record.RecordFactoryInputStream;
import org.apache.poi.hssf.record.SSTRecord;
import org.jspecify.annotations.Nullable;

/**
 * The records of a book's globals, and then of each sheet in turn, without those of charts in it.
 */
final class Substream {
  private final RecordFactoryInputStream records;
  private SSTRecord texts = new SSTRecord();
  private int depth;
  private boolean ended;

  Substream(RecordFactoryInputStream records) {
    this.records = records;
  }

  /** Null at the end of the globals or the sheet. */
  @Nullable Record next() throws IOException {
    while (!ended) {
      Record record = records.nextRecord();
      switch (record) {
        case null -> throw new EOFException();
        case BOFRecord _ -> depth++;
        case EOFRecord _ -> ended = --depth == 0;
        case SSTRecord table -> texts = table;
        default -> {}
      }
      if (depth == 1) {
        return record;
      }
    }
    return null;
  }

  void skipToNext() throws IOException {
    while (!ended) {
      next();
    }
    ended = false;
  }

  /** An entry of the globals' table of texts. */
  String text(int index) {
    return texts.getString(index).getString();
  }
}
