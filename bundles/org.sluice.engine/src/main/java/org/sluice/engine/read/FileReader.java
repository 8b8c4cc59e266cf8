package org.sluice.engine.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.source.Transcoder;
import org.sluice.engine.work.Ticket;

/** Reads the chunks of one file on one thread: their records, and the fields that are wanted. */
final class FileReader {
  private final InputFile file;
  private final InputFiles input;
  private final Records records;
  private final Splitter splitter;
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
    fixed = new FixedColumns(records, input.fields().fixed(), format, file.charset());
    for (List<Field> group : input.fields().others()) {
      if (!records.wanted(group).isEmpty()) {
        views.add(new SecondView(records, group, format));
      }
    }
  }

  boolean reads(InputFile other) {
    return file.index() == other.index();
  }

  void read(Ticket ticket, Chunk chunk) {
    input.seams().split(ticket, file, chunk, splitter, records);
    if (records.hadEmptyLine()) {
      input.noteEmptyLine();
    }
    Rows rows = records.batch.rows();
    records.faults.keepOnly(rows);
    if (!file.charset().equals(UTF_8)) {
      decode(rows);
    }
    records.faults.removeFrom(sound.copy(rows));
    fixed.take(sound);
    views.forEach(view -> view.take(sound));
  }

  private void decode(Rows rows) {
    if (input.input().format().recordLength() == 0) {
      findUndecodableLines(rows);
    } else if (records.isWanted(Columns.LINE) || !views.isEmpty()) {
      decodeBlocks(rows);
    }
  }

  private void findUndecodableLines(Rows rows) {
    Texts lines = records.asRead;
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      if (Transcoder.hasUndecodable(lines.data(), lines.start(row), lines.end(row))) {
        records.fault(row, BadValue.undecodable(file.charset().name()).describe(true));
      }
    }
  }

  private void decodeBlocks(Rows rows) {
    var decoder = new Decoder(file.charset());
    Texts blocks = records.asRead;
    records.lines.reset(records.batch.size());
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      try {
        decoder.put(blocks.data(), blocks.start(row), blocks.end(row), row, records.lines);
      } catch (BadValue bad) {
        records.fault(row, bad.describe(true));
      }
    }
  }
}
