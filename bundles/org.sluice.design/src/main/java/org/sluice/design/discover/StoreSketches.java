package org.sluice.design.discover;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Input;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.source.ByteSource;
import org.sluice.stores.browse.Scan;
import org.sluice.stores.browse.TableColumns;
import org.sluice.stores.connection.Browser;
import org.sluice.stores.json.JsonColumns;
import org.sluice.stores.mongo.MongoColumns;
import org.sluice.stores.path.Inventory;
import org.sluice.stores.sheet.SheetColumns;
import org.sluice.stores.xml.XmlColumns;

/** Asks a store for the columns of a source. */
final class StoreSketches {
  /** The start of a heading that {@code SDEF} would take for a label and a column's letters. */
  private static final Pattern ENDS_LIKE_LETTERS = Pattern.compile("(?s).*=\\s*[A-Za-z]{1,3}\\s*");

  private final DataSource source;
  private final Format format;
  private final Hints hints;
  private final Consumer<String> notes;

  StoreSketches(DataSource source, Format format, Hints hints, Consumer<String> notes) {
    this.source = source;
    this.format = format;
    this.hints = hints;
    this.notes = notes;
  }

  Sketch sketch() {
    if (format == Format.ODBC) {
      List<Browser.Column> columns = TableColumns.of(source.endpoint(), source.name());
      return declared(
          Columns.ofNames(columns.stream().map(Browser.Column::name).toList()), columns, true);
    }
    if (format == Format.MONGODB) {
      MongoColumns found = MongoColumns.of(source.endpoint(), source.name(), hints.extent());
      return declared(fieldsOf(found.inventory()), found.columns(), found.inventory().whole());
    }
    return format.isSpreadsheet() ? sheet() : documents();
  }

  private Sketch declared(List<SourceField> fields, List<Browser.Column> columns, boolean whole) {
    var layout = new SourceLayout(Conventions.of(format, Conventions.USUAL_CHARSET), fields);
    return new Sketch(
        layout,
        columns.stream().map(Browser.Column::type).toList(),
        Input.NO_HEADER,
        List.of(),
        whole);
  }

  /** An XML document declares its own charset. */
  private Sketch documents() {
    ByteSource file = source.first().bytes();
    String charset =
        format == Format.JSON
            ? TextStart.charsetOf(source, hints, notes)
            : requireNonNullElse(hints.charset(), Conventions.USUAL_CHARSET);
    Conventions conventions = Conventions.of(format, charset);
    Inventory found =
        format == Format.JSON
            ? JsonColumns.of(file, conventions.textFormat(), hints.extent())
            : XmlColumns.of(file, conventions.textFormat(), hints.extent());
    return new Sketch(
        new SourceLayout(conventions, fieldsOf(found)),
        List.of(),
        Input.NO_HEADER,
        List.of(),
        found.whole());
  }

  private List<SourceField> fieldsOf(Inventory found) {
    if (found.paths().isEmpty()) {
      throw new JobFailure(source.name() + ": it holds no record with a value");
    }
    found.omissions().forEach(notes);
    return Columns.ofPaths(found.paths(), format);
  }

  private Sketch sheet() {
    SheetColumns.Head head;
    try (Resources resources = Scan.resources(source.surroundings(), hints.occasion(), notes)) {
      head = SheetColumns.head(source.first(), resources);
    }
    String sheet = BadValue.quote(head.sheet());
    if (head.rows().isEmpty()) {
      throw new JobFailure(source.name() + ": the sheet " + sheet + " is empty");
    }
    Address.Sheet named = ((Address.File) source.address()).sheet();
    if (named == null && head.visibleSheets().size() > 1) {
      notes.accept(
          "of its "
              + head.visibleSheets().size()
              + " sheets, this is "
              + sheet
              + "; name another as \"'Sheet',HEADER;"
              + source.name()
              + "\"");
    }
    Integer stated =
        hints.headerLine() == null && named != null && !named.header()
            ? Integer.valueOf(Input.NO_HEADER)
            : hints.headerLine();
    TableStart table = TableStart.of(source.name(), head.rows(), stated, true);
    table.explain(notes);
    int width = head.rows().stream().mapToInt(row -> row.cells().size()).max().orElseThrow();
    List<SourceField> plain = Columns.ofTable(table, width);
    List<SourceField> fields = plain.stream().map(field -> labelled(field, head)).toList();
    boolean foundByNames = stated == null && table.header() != null && fields.equals(plain);
    Conventions conventions =
        Conventions.of(format, Conventions.USUAL_CHARSET)
            .withStart(
                foundByNames ? null : table.headerLine(),
                table.header() == null ? table.titles() : 0);
    return new Sketch(
        new SourceLayout(conventions, fields), List.of(), table.headerLine(), List.of(), true);
  }

  /** A column that its heading cannot name gets its letters. */
  private static SourceField labelled(SourceField field, SheetColumns.Head head) {
    String heading = requireNonNullElse(field.column(), "");
    return heading.isBlank() || ENDS_LIKE_LETTERS.matcher(heading).matches()
        ? SourceField.text(
            field.name(), head.label(heading.strip(), field.position() - 1), field.position())
        : field;
  }
}
