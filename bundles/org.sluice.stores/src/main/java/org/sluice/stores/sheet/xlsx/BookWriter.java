package org.sluice.stores.sheet.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.sluice.stores.sheet.grid.Book;
import org.w3c.dom.Element;

/** Writes a book: an earlier one, or else an empty one, with the drafts' sheets and rows added. */
public final class BookWriter {
  private static final String SCHEMAS = "http://schemas.openxmlformats.org/";
  private static final String CONTENT_TYPE =
      "application/vnd.openxmlformats-officedocument.spreadsheetml.";
  private static final String TYPES_PART = "[Content_Types].xml";
  private static final String NO_RELATIONS =
      "<Relationships xmlns='" + SCHEMAS + "package/2006/relationships'/>";
  private static final Archive.Relation USUAL_WORKBOOK =
      new Archive.Relation(
          "rId1", SCHEMAS + "officeDocument/2006/relationships/officeDocument", "xl/workbook.xml");

  /** The same records give the same bytes, whenever they are written. */
  private static final LocalDateTime NO_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final @Nullable XlsxBook earlier;
  private final Archive.Relation main;
  private final Map<String, Element> edited = new LinkedHashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final Element types;
  private final Element workbook;
  private final Element relations;

  public BookWriter(@Nullable XlsxBook earlier) throws IOException {
    this.earlier = earlier;
    this.main = earlier == null ? USUAL_WORKBOOK : earlier.workbook();
    types = edit(TYPES_PART, "<Types xmlns='" + SCHEMAS + "package/2006/content-types'/>");
    workbook =
        edit(
            main.part(),
            "<workbook xmlns='"
                + SCHEMAS
                + "spreadsheetml/2006/main'><bookViews><workbookView/></bookViews><sheets/></workbook>");
    relations = edit(Archive.relationsOf(main.part()), NO_RELATIONS);
    if (earlier == null) {
      Dom.add(
          types,
          "Default",
          "Extension",
          "rels",
          "ContentType",
          "application/vnd.openxmlformats-package.relationships+xml");
      Dom.add(types, "Default", "Extension", "xml", "ContentType", "application/xml");
      declare(main.part(), "sheet.main");
      Dom.add(
          edit(Archive.relationsOf(""), NO_RELATIONS),
          "Relationship",
          "Id",
          main.id(),
          "Type",
          main.type(),
          "Target",
          main.part());
    }
  }

  /** It closes the stream. */
  public void write(List<SheetDraft> drafts, OutputStream out) throws IOException {
    String stylesPart =
        (earlier == null ? Optional.<String>empty() : earlier.part("styles"))
            .orElseGet(() -> addPart("styles", "styles%s.xml").part());
    var sheets =
        new SheetWriter(
            new StyleTable(
                edit(stylesPart, "<styleSheet xmlns='" + workbook.getNamespaceURI() + "'/>")),
            workbook.getNamespaceURI());
    var parts = new LinkedHashMap<String, SheetDraft>();
    drafts.forEach(draft -> parts.put(partOf(draft), draft));
    // The sheets add to the styles. Programs that guess a file's type want the other parts first.
    Element styles = requireNonNull(edited.remove(stylesPart));
    try (var zip = new ZipOutputStream(out)) {
      zip.setLevel(Deflater.BEST_SPEED);
      for (var part : edited.entrySet()) {
        Dom.write(part.getValue(), start(part.getKey(), zip));
      }
      copyOtherParts(zip);
      for (var part : parts.entrySet()) {
        if (earlier != null && earlier.archive().has(part.getKey())) {
          sheets.extend(
              earlier.archive(), part.getKey(), part.getValue(), start(part.getKey(), zip));
        } else {
          sheets.create(part.getValue(), start(part.getKey(), zip));
        }
      }
      Dom.write(styles, start(stylesPart, zip));
    }
  }

  private String partOf(SheetDraft draft) {
    Book.Sheet existing = earlier == null ? null : earlier.sheet(draft.name()).orElse(null);
    if (earlier != null && existing != null) {
      // Formulas that refer to the sheet have stored results from before its new rows.
      Dom.child(workbook, "calcPr")
          .ifPresent(settings -> settings.setAttribute("fullCalcOnLoad", "1"));
      taken.add(Archive.key(earlier.partOf(existing)));
      return earlier.partOf(existing);
    }
    Archive.Relation added = addPart("worksheet", "worksheets/sheet%s.xml");
    Element sheets = Dom.child(workbook, "sheets").orElseThrow();
    Dom.add(
            sheets,
            "sheet",
            "name",
            CellText.escape(draft.name()),
            "sheetId",
            Integer.toString(Dom.nextNumber(sheets, "sheetId", 1)))
        .setAttributeNS(relationTypes(), "r:id", added.id());
    return added.part();
  }

  /**
   * Names a new part of the workbook. The pattern has a place for a number, which a sheet always
   * has.
   */
  private Archive.Relation addPart(String kind, String pattern) {
    String folder = main.part().substring(0, main.part().lastIndexOf('/') + 1);
    String target =
        IntStream.iterate(kind.equals("worksheet") ? 1 : 0, number -> number + 1)
            .mapToObj(number -> pattern.replace("%s", number == 0 ? "" : Integer.toString(number)))
            .filter(
                name ->
                    !taken.contains(Archive.key(folder + name))
                        && (earlier == null || !earlier.archive().has(folder + name)))
            .findFirst()
            .orElseThrow();
    var added =
        new Archive.Relation(
            "rId" + Dom.nextNumber(relations, "Id", 1),
            relationTypes() + "/" + kind,
            folder + target);
    taken.add(Archive.key(added.part()));
    Dom.add(relations, "Relationship", "Id", added.id(), "Type", added.type(), "Target", target);
    declare(added.part(), kind);
    return added;
  }

  /** Strict books have another namespace than the usual ones. */
  private String relationTypes() {
    return main.type().substring(0, main.type().lastIndexOf('/'));
  }

  private void declare(String part, String kind) {
    Dom.add(types, "Override", "PartName", "/" + part, "ContentType", CONTENT_TYPE + kind + "+xml");
  }

  private Element edit(String part, String ifMissing) throws IOException {
    try (InputStream bytes =
        earlier != null && earlier.archive().has(part)
            ? earlier.archive().open(part)
            : new ByteArrayInputStream(ifMissing.getBytes(UTF_8))) {
      Element root = Dom.parse(bytes);
      edited.put(part, root);
      taken.add(Archive.key(part));
      return root;
    }
  }

  private void copyOtherParts(ZipOutputStream zip) throws IOException {
    if (earlier == null) {
      return;
    }
    Archive archive = earlier.archive();
    for (String part : archive.parts()) {
      if (!taken.contains(Archive.key(part))) {
        try (InputStream bytes = archive.open(part)) {
          bytes.transferTo(start(part, zip));
        } catch (IOException e) {
          throw archive.failure(e);
        }
      }
    }
  }

  private static OutputStream start(String part, ZipOutputStream zip) throws IOException {
    var entry = new ZipEntry(part);
    entry.setTimeLocal(NO_TIME);
    zip.putNextEntry(entry);
    return zip;
  }
}
