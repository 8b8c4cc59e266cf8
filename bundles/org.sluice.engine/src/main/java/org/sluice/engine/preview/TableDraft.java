package org.sluice.engine.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Partners;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Lineage;
import org.sluice.engine.eval.Node;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Span;
import org.sluice.engine.section.Section;
import org.sluice.engine.write.Sizing;

/** A table that is being filled from an output section. */
final class TableDraft {
  private final Table.Role role;
  private final String name;
  private final Span at;
  private final int wantedRows;
  private final List<Table.Column> columns = new ArrayList<>();
  private final List<Table.Row> rows = new ArrayList<>();
  private final List<Origin> origins = new ArrayList<>();
  private boolean more;

  /**
   * Where a row comes from: as the engine numbers it, and its text.
   *
   * @param partner the right record of a join's pair
   */
  record Origin(long number, String record, @Nullable Origin partner) {}

  TableDraft(Table.Role role, String name, Span at, int wantedRows) {
    this.role = role;
    this.name = name;
    this.at = at;
    this.wantedRows = wantedRows;
  }

  /** Starts on a section's columns. Each input of an unsorted job wires the same ones anew. */
  Wiring wire(Section section) {
    columns.clear();
    return new Wiring(section);
  }

  Table table() {
    return new Table(role, name, columns, rows, more, at);
  }

  Origin origin(int row) {
    return origins.get(row);
  }

  private static @Nullable String value(Texts texts, int row) {
    return texts.isNull(row) ? null : texts.string(row);
  }

  private static @Nullable Origin partnerOf(Partners partners, int row) {
    return partners.origin(row) == Partners.ALONE
        ? null
        : new Origin(
            partners.origin(row), withoutLineEnd(new String(partners.asRead(row), UTF_8)), null);
  }

  private static String withoutLineEnd(String line) {
    return line.replaceFirst("(\r?\n|\r)\\z", "");
  }

  /** The table's columns in one section. */
  final class Wiring {
    private final Section section;
    private final Texts asRead;
    private final List<IntFunction<Table.Cell>> cells = new ArrayList<>();

    private Wiring(Section section) {
      this.section = section;
      this.asRead = section.column(Columns.AS_READ);
    }

    /** Adds a field's column; a placed text field is shown as it is cut and padded. */
    void addField(Field field, Item.@Nullable Placed item) {
      Lineage lineage = section.scope().lineage();
      Texts own = section.column(field);
      var binder = new Binder(section.scope(), "field " + field.name());
      Texts values =
          item == null ? own : section.compute(Sizing.ofRecord(binder, Node.filled(own), item));
      Field hidden = lineage.protectedOrigin(field);
      Texts originals = hidden == null ? null : section.column(hidden);
      boolean copied = lineage.storedOrigin(field.usedAt(field.at())) != null;
      Table.Derivation derived =
          hidden == null ? Table.Derivation.DERIVED : Table.Derivation.MASKED;
      columns.add(
          new Table.Column(
              field.name(),
              field.id(),
              field.type().kind(),
              copied ? Table.Derivation.COPIED : derived,
              hidden == null ? null : hidden.name(),
              field.at()));
      cells.add(
          row ->
              new Table.Cell(value(values, row), originals == null ? null : value(originals, row)));
    }

    /** Adds a column of whole records. */
    void addLines(Texts lines, Charset charset) {
      columns.add(new Table.Column("Record", null, Kind.TEXT, Table.Derivation.COPIED, null, at));
      cells.add(row -> new Table.Cell(withoutLineEnd(new String(lines.bytes(row), charset)), null));
    }

    void addRows(Batch batch, List<String> files) {
      for (int i = 0; i < section.rows().count() && !more; i++) {
        int row = section.rows().get(i);
        more = rows.size() == wantedRows;
        if (!more) {
          List<Table.Cell> values = cells.stream().map(cell -> cell.apply(row)).toList();
          String file = batch.origin(row) == 0 ? "" : files.get(batch.file(row));
          rows.add(new Table.Row(file, batch.line(row), values));
          origins.add(
              new Origin(
                  batch.origin(row),
                  withoutLineEnd(asRead.string(row)),
                  partnerOf(batch.partners(), row)));
        }
      }
    }
  }
}
