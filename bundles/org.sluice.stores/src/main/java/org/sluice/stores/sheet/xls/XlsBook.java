package org.sluice.stores.sheet.xls;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.OldExcelFormatException;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.MergeCellsRecord;
import org.apache.poi.hssf.record.Record;
import org.apache.poi.hssf.record.RecordFactoryInputStream;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.sheet.grid.Book;
import org.sluice.stores.sheet.grid.CellFormat;
import org.sluice.stores.sheet.grid.DateSystem;
import org.sluice.stores.sheet.grid.Range;
import org.sluice.stores.sheet.grid.Row;

/** A binary book, read a record at a time. Only its table of texts is held in memory. */
public final class XlsBook implements Book {
  static {
    // POI logs through Log4j, which says on standard error that it has nowhere to log to.
    System.getProperties()
        .putIfAbsent("log4j.provider", "org.apache.logging.log4j.simple.internal.SimpleProvider");
    System.getProperties().putIfAbsent("org.apache.logging.log4j.simplelog.level", "OFF");
  }

  private final String file;
  private final POIFSFileSystem container;
  private final List<BoundSheetRecord> bounds = new ArrayList<>();
  private final List<CellFormat> formats = new ArrayList<>();
  private DateSystem dateSystem = DateSystem.FROM_1900;

  /** Reading that can fail in any of POI's ways. */
  @FunctionalInterface
  interface Step<T extends @Nullable Object> {
    T run() throws IOException;
  }

  /** It closes the channel. */
  public XlsBook(String file, FileChannel channel) {
    this.file = file;
    this.container = guarded(() -> new POIFSFileSystem(channel, true, true));
    try {
      guarded(this::readGlobals);
    } catch (JobFailure failure) {
      close();
      throw failure;
    }
  }

  @Override
  public List<Sheet> sheets() {
    return IntStream.range(0, bounds.size())
        .mapToObj(
            i ->
                new Sheet(
                    i,
                    bounds.get(i).getSheetname(),
                    bounds.get(i).isHidden() || bounds.get(i).isVeryHidden()))
        .toList();
  }

  @Override
  public DateSystem dateSystem() {
    return dateSystem;
  }

  @Override
  public Rows rows(Sheet sheet) {
    var rows = guarded(() -> new XlsRows(recordsOf(sheet), formats));
    return new Rows() {
      @Override
      public @Nullable Row next() {
        return XlsBook.this.<@Nullable Row>guarded(rows::next);
      }

      @Override
      public void close() {}
    };
  }

  @Override
  public List<Range> merges(Sheet sheet) {
    return guarded(
        () -> {
          var merges = new ArrayList<Range>();
          Substream records = recordsOf(sheet);
          for (Record record = records.next(); record != null; record = records.next()) {
            for (int i = 0;
                record instanceof MergeCellsRecord merged && i < merged.getNumAreas();
                i++) {
              CellRangeAddress area = merged.getAreaAt(i);
              merges.add(
                  new Range(
                      area.getFirstRow(),
                      area.getLastRow(),
                      area.getFirstColumn(),
                      area.getLastColumn()));
            }
          }
          return merges.stream().filter(merge -> merge.lastRow() > merge.firstRow()).toList();
        });
  }

  @Override
  public void close() {
    try {
      container.close();
    } catch (IOException _) {
      // It was only read.
    }
  }

  private Substream readGlobals() throws IOException {
    var codes = new HashMap<Integer, String>();
    var ids = new ArrayList<Integer>();
    Substream globals = start();
    for (Record record = globals.next(); record != null; record = globals.next()) {
      switch (record) {
        case BOFRecord start when start.getVersion() < BOFRecord.VERSION -> throw tooOld();
        case BoundSheetRecord bound -> bounds.add(bound);
        case FormatRecord format -> codes.put(format.getIndexCode(), format.getFormatString());
        case ExtendedFormatRecord style -> ids.add((int) style.getFormatIndex());
        case DateWindow1904Record window when window.getWindowing() == 1 ->
            dateSystem = DateSystem.FROM_1904;
        default -> {}
      }
    }
    formats.addAll(CellFormat.ofStyles(ids, codes));
    return globals;
  }

  /**
   * The sheets follow the globals in the order of their offsets, which need not be that of their
   * tabs.
   */
  private Substream recordsOf(Sheet sheet) throws IOException {
    int offset = bounds.get(sheet.index()).getPositionOfBof();
    long before = bounds.stream().filter(bound -> bound.getPositionOfBof() < offset).count();
    Substream records = start();
    for (int i = 0; i <= before; i++) {
      records.skipToNext();
    }
    return records;
  }

  private Substream start() throws IOException {
    DirectoryNode root = container.getRoot();
    if (root.hasEntryCaseInsensitive("EncryptedPackage")) {
      throw Book.encrypted(file);
    }
    if (!root.hasEntryCaseInsensitive("Workbook")) {
      throw root.hasEntryCaseInsensitive("Book")
          ? tooOld()
          : new JobFailure(file + ": it is an office document, but no spreadsheet");
    }
    var stream = root.createDocumentInputStream(root.getEntryCaseInsensitive("Workbook"));
    return new Substream(new RecordFactoryInputStream(stream, false));
  }

  private JobFailure tooOld() {
    return new JobFailure(file + ": its format is from before 1997; save it as .xlsx");
  }

  /** POI meets a damaged file with unchecked exceptions of many kinds. */
  private <T extends @Nullable Object> T guarded(Step<T> step) {
    try {
      return step.run();
    } catch (JobFailure failure) {
      throw failure;
    } catch (EncryptedDocumentException _) {
      throw Book.encrypted(file);
    } catch (OldExcelFormatException _) {
      throw tooOld();
    } catch (IOException | RuntimeException _) {
      throw Book.damaged(file, "its records cannot be read");
    }
  }
}
