package org.sluice.design.protect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.sql.schema.ColumnShape;
import org.sluice.stores.sql.schema.Content;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.SchemaReader;
import org.sluice.stores.sql.schema.TableShape;

/**
 * Looks at a schema's values. A column of text is read to its end unless it proves personal, as one
 * value may give it away. For the others, the first rows are enough.
 */
final class Survey {
  private static final int FIRST_LOOK = 4096;
  private static final int ROWS_BETWEEN_CHECKS = 1024;

  private final Map<ColumnId, Observation> observations = new HashMap<>();
  private final List<String> emptyTables = new ArrayList<>();

  Survey(SchemaReader reader, DataClasses classes, Protection.Progress progress) {
    Schema schema = reader.schema();
    for (TableShape table : schema.tables()) {
      progress.at("Reading " + table.name());
      var watches = new LinkedHashMap<ColumnShape, ColumnWatch>();
      for (ColumnShape column : table.stored()) {
        watches.put(
            column,
            new ColumnWatch(
                column, schema.vendor(), classes.scan(table.name() + "." + column.name())));
      }
      List<ColumnShape> read = table.stored().stream().filter(Survey::isLookedAt).toList();
      if (!read.isEmpty()) {
        long rows = scan(reader, table, read, FIRST_LOOK, watches, progress);
        List<ColumnShape> open =
            read.stream().filter(column -> requireNonNull(watches.get(column)).isOpen()).toList();
        if (rows == 0) {
          emptyTables.add(table.name());
        } else if (rows == FIRST_LOOK && !open.isEmpty()) {
          scan(reader, table, open, Long.MAX_VALUE, watches, progress);
        }
      }

      watches.forEach(
          (column, watch) ->
              observations.put(new ColumnId(table.name(), column.name()), watch.observation()));
    }
    progress.at("Looking for repeated values");
    Echoes.find(reader, observations)
        .forEach((id, origin) -> observations.put(id, of(id).repeating(origin)));
  }

  Observation of(ColumnId id) {
    return requireNonNull(observations.get(id));
  }

  /** Those whose columns could be judged only by their names. */
  List<String> emptyTables() {
    return List.copyOf(emptyTables);
  }

  /** The schema, with the contents that its columns turned out to have. */
  Schema refine(Schema schema) {
    return schema.withTables(
        schema.tables().stream()
            .map(
                table ->
                    table.withColumns(
                        table.columns().stream()
                            .map(
                                column ->
                                    column.isGenerated()
                                        ? column
                                        : column.withContent(
                                            of(new ColumnId(table.name(), column.name()))
                                                .content()))
                            .toList()))
            .toList());
  }

  /** Returns the count of rows read. */
  private static long scan(
      SchemaReader reader,
      TableShape table,
      List<ColumnShape> columns,
      long most,
      Map<ColumnShape, ColumnWatch> watches,
      Protection.Progress progress) {
    var scan = new Scan(columns.stream().map(watches::get).toArray(ColumnWatch[]::new), progress);
    reader.scan(table, columns, most, scan);
    return scan.rows;
  }

  /** JSON is replaced whatever it holds, but its replacement has the same form. */
  private static boolean isLookedAt(ColumnShape column) {
    return column.content() == Content.JSON || !Proposal.isReplacedWhole(column.content());
  }

  /** Hands each row to the watches that are still open. */
  private static final class Scan implements SchemaReader.RowVisitor {
    private final ColumnWatch[] watches;
    private final Protection.Progress progress;
    private int[] open;
    private long rows;
    private long nextLook = 2L * FIRST_LOOK;

    Scan(ColumnWatch[] watches, Protection.Progress progress) {
      this.watches = watches;
      this.progress = progress;
      open = IntStream.range(0, watches.length).toArray();
    }

    @Override
    public boolean visit(List<@Nullable Object> values) {
      for (int index : open) {
        Object value = values.get(index);
        if (value != null) {
          watches[index].add(value);
        }
      }
      if (++rows == nextLook) {
        nextLook *= 2;
        open = IntStream.of(open).filter(index -> watches[index].isOpen()).toArray();
      }
      if (rows % ROWS_BETWEEN_CHECKS == 0 && progress.isCancelled()) {
        throw JobFailure.cancelled();
      }
      return open.length > 0;
    }
  }
}
