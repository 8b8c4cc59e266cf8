package org.sluice.stores.sheet.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.sluice.stores.sheet.xlsx.Archive.attribute;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.Resources;
import org.sluice.stores.sheet.grid.Book;
import org.sluice.stores.sheet.grid.CellFormat;
import org.sluice.stores.sheet.grid.DateSystem;
import org.sluice.stores.sheet.grid.Range;
import org.sluice.stores.sheet.xlsx.Archive.Relation;

/** A book in a zip file. */
public final class XlsxBook implements Book {
  private static final byte[] MERGE_TAG = "mergeCell".getBytes(UTF_8);

  /** The size of a sheet's part that unpacks in a moment. */
  private static final long GLANCED_BYTES = 32 << 20;

  private final Resources resources;
  private final Archive archive;
  private final Limits limits;
  private final Relation workbook;
  private final List<Relation> relations;
  private final List<Sheet> sheets = new ArrayList<>();
  private final List<String> sheetParts = new ArrayList<>();
  private final SharedStrings strings;
  private @Nullable List<CellFormat> formats;
  private DateSystem dateSystem = DateSystem.FROM_1900;

  public XlsxBook(String file, Path path, Limits limits, Resources resources) {
    this.resources = resources;
    this.archive = new Archive(file, path, limits);
    this.limits = limits;
    this.strings = new SharedStrings(resources.temp());
    try {
      workbook = findWorkbook();
      relations = archive.relations(workbook.part());
      readSheets();
    } catch (JobFailure failure) {
      archive.close();
      throw failure;
    }
  }

  @Override
  public List<Sheet> sheets() {
    return List.copyOf(sheets);
  }

  @Override
  public DateSystem dateSystem() {
    return dateSystem;
  }

  @Override
  public Rows rows(Sheet sheet) {
    if (formats == null) {
      formats = readFormats();
      part("sharedStrings").ifPresent(this::readStrings);
    }
    return new XlsxRows(archive, partOf(sheet), strings, formats, limits);
  }

  /** They follow the rows. Most sheets have none, which a search of the bytes tells quickly. */
  @Override
  public List<Range> merges(Sheet sheet) {
    var merges = new ArrayList<Range>();
    if (resources.occasion().isGlance() && archive.size(partOf(sheet)) > GLANCED_BYTES) {
      resources.note(
          "the sheet "
              + BadValue.quote(sheet.name())
              + " is large, so its merged cells, which are listed at its end, were not looked for");
    } else if (mentionsMerges(partOf(sheet))) {
      archive.scan(
          partOf(sheet),
          xml -> {
            if (xml.getLocalName().equals("mergeCell") && attribute(xml, "ref").contains(":")) {
              Range.parse(attribute(xml, "ref"))
                  .filter(merge -> merge.lastRow() > merge.firstRow())
                  .ifPresent(merges::add);
              archive.requireFew(merges.size(), "cells merged across rows");
            }
          });
    }
    return merges;
  }

  @Override
  public void close() {
    strings.close();
    archive.close();
  }

  Archive archive() {
    return archive;
  }

  Relation workbook() {
    return workbook;
  }

  String partOf(Sheet sheet) {
    return sheetParts.get(sheet.index());
  }

  /** The workbook's part of a kind, such as its styles. */
  Optional<String> part(String kind) {
    return relations.stream()
        .filter(each -> each.is(kind))
        .map(Relation::part)
        .filter(archive::has)
        .findFirst();
  }

  private Relation findWorkbook() {
    Relation main =
        archive.relations("").stream()
            .filter(each -> each.is("officeDocument"))
            .findFirst()
            .orElse(null);
    if (main == null || main.part().endsWith(".bin")) {
      String kind =
          main != null
              ? "a binary .xlsb book"
              : archive.has("content.xml") ? "an OpenDocument file" : "a zip file without a book";
      throw new JobFailure(archive.file() + ": it is " + kind + "; save the book as .xlsx");
    }
    return main;
  }

  private void readSheets() {
    var parts = new HashMap<String, String>();
    relations.stream()
        .filter(each -> each.is("worksheet"))
        .forEach(each -> parts.put(each.id(), each.part()));
    archive.scan(
        workbook.part(),
        xml -> {
          String part = xml.getLocalName().equals("sheet") ? parts.get(attribute(xml, "id")) : null;
          if (part != null) {
            boolean hidden = Set.of("hidden", "veryHidden").contains(attribute(xml, "state"));
            sheets.add(new Sheet(sheets.size(), CellText.unescape(attribute(xml, "name")), hidden));
            sheetParts.add(part);
            archive.requireFew(sheets.size(), "sheets");
          } else if (xml.getLocalName().equals("workbookPr")
              && Set.of("1", "true").contains(attribute(xml, "date1904"))) {
            dateSystem = DateSystem.FROM_1904;
          }
        });
  }

  private List<CellFormat> readFormats() {
    var codes = new HashMap<Integer, String>();
    var ids = new ArrayList<Integer>();
    var list = new AtomicReference<>("");
    part("styles")
        .ifPresent(
            styles ->
                archive.scan(
                    styles,
                    xml -> {
                      switch (list.get() + "/" + xml.getLocalName()) {
                        case "numFmts/numFmt" ->
                            codes.put(
                                formatId(attribute(xml, "numFmtId")), attribute(xml, "formatCode"));
                        case "cellXfs/xf" -> ids.add(formatId(attribute(xml, "numFmtId")));
                        default ->
                            list.set(
                                xml.getLocalName().endsWith("s") ? xml.getLocalName() : list.get());
                      }
                      archive.requireFew(ids.size() + codes.size(), "cell formats");
                    }));
    return CellFormat.ofStyles(ids, codes);
  }

  private static int formatId(String attribute) {
    return attribute.isEmpty() ? 0 : Integer.parseInt(attribute);
  }

  /** Books list their texts in the order of first use, so a glance needs only the first. */
  private void readStrings(String part) {
    strings.fillFrom(new StringsPart(archive, part, limits));
    if (!resources.occasion().isGlance()) {
      strings.fillUpTo(Integer.MAX_VALUE);
    }
  }

  /** Reading it all also verifies the part, before any of its rows is used. */
  private boolean mentionsMerges(String part) {
    int size = 1 << 16;
    byte[] buffer = Bytes.allocate(size);
    boolean found = false;
    try (InputStream bytes = archive.open(part)) {
      int kept = MERGE_TAG.length;
      for (int end = size; end == size; ) {
        end = kept + bytes.readNBytes(buffer, kept, size - kept);
        found = found || Bytes.findRun(buffer, 0, end, MERGE_TAG, 0, MERGE_TAG.length) >= 0;
        System.arraycopy(buffer, end - kept, buffer, 0, kept);
      }
    } catch (IOException e) {
      throw archive.failure(e);
    }
    return found;
  }
}
