package org.sluice.engine.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.charset.BlockDecoder;
import org.sluice.engine.charset.RawBytes;
import org.sluice.engine.delimited.StrayRows;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.work.Ticket;

/** Reads the chunks of one file on one thread: their records, and the fields that are wanted. */
final class FileReader {

  private final InputFile file;
  private final InputFiles input;
  private final Records records;
  private final Splitter splitter;
  private final BlockDecoder decoder;
  private final boolean mustDecode;
  private final FixedColumns fixed;
  private final List<SecondView> views = new ArrayList<>();
  private final Rows sound = new Rows();

  FileReader(InputFile file, InputFiles input, Records records) {
    this.file = file;
    this.input = input;
    this.records = records;
    TextFormat format = input.input().format();
    if (format.recordLength() > 0) {
      splitter = new BlockSplitter(file, format.recordLength(), records);
    } else if (file.dialect() == null) {
      splitter = new LineSplitter(file, input.fields(), records);
    } else {
      splitter = new DelimitedSplitter(file, file.dialect(), input, records);
    }
    boolean keepsBytes = input.reading().keepsBytesOf(file.charset());
    mustDecode = !file.charset().equals(UTF_8) && !keepsBytes;
    decoder = new BlockDecoder(format.recordLength() > 0 ? file.charset() : UTF_8, keepsBytes);
    fixed = new FixedColumns(records, input.fields().fixed(), format, decoder);
    for (List<Field> group : input.fields().others()) {
      if (!records.wanted(group).isEmpty()) {
        views.add(new SecondView(records, group, format));
      }
    }
  }

  boolean reads(InputFile other) {
    return file.index() == other.index();
  }

  Ticket read(Ticket ticket, Chunk chunk) {
    Ticket own = input.seams().split(ticket, file, chunk, splitter, records);
    Rows rows = records.batch.rows();
    if (chunk.last
        && own.last()
        && (file.dialect() != null || input.fields().count() > 1)
        && rows.count() > 1
        && StrayRows.startsWithTotal(records.asRead.string(rows.get(rows.count() - 1)))) {
      records.oddities.add(Oddity.TOTALS_ROW);
    }
    input.note(records.oddities);
    records.faults.keepOnly(rows);
    records.faults.removeFrom(sound.copy(rows));
    boolean blocks = input.input().format().recordLength() > 0;
    if (blocks && (records.isWanted(Columns.LINE) || !views.isEmpty())) {
      decodeBlocks();
    }
    fixed.take(sound);
    views.forEach(view -> view.take(sound));
    if (mustDecode) {
      records.faults.removeFrom(sound);
      records.values().forEach(this::findUndecodable);
    }
    return own;
  }

  private void decodeBlocks() {
    Texts blocks = records.asRead;
    records.lines.reset(records.batch.size());
    for (int i = 0; i < sound.count(); i++) {
      int row = sound.get(i);
      decoder.put(blocks.data(), blocks.start(row), blocks.end(row), row, records.lines);
    }
  }

  private void findUndecodable(Texts values) {
    for (int i = 0; i < sound.count(); i++) {
      if (RawBytes.occurIn(values, sound.get(i))) {
        records.fault(sound.get(i), BadValue.undecodable(file.charset().name()).describe(true));
      }
    }
  }
}
