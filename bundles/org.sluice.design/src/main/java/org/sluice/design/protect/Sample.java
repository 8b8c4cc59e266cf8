package org.sluice.design.protect;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.preview.Table;
import org.sluice.engine.resource.Surroundings;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.stores.sql.copy.Subset;
import org.sluice.stores.sql.schema.ColumnShape;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.TableShape;

/**
 * The first rows of a table, before and after masking.
 *
 * @param failure why a run would fail on them
 */
public record Sample(
    List<String> columns,
    List<List<@Nullable String>> before,
    List<List<@Nullable String>> after,
    Optional<String> failure) {
  public Sample {
    columns = List.copyOf(columns);
    before = List.copyOf(before);
    after = List.copyOf(after);
  }

  /** Runs a table's script in memory, without regard to a subset. */
  static Sample of(
      Source source,
      Plan plan,
      TableShape table,
      Surroundings surroundings,
      int rows,
      BooleanSupplier cancelled) {
    List<String> columns = table.stored().stream().map(ColumnShape::name).toList();
    Compilation compilation = compile(source, plan, table, surroundings);

    if (compilation.plan().isEmpty()) {
      return new Sample(columns, List.of(), List.of(), firstError(compilation));
    }
    Preview preview =
        Preview.of(
            compilation.plan().get(),
            surroundings,
            rows,
            new Preview.Consent(true, true),
            cancelled);
    return new Sample(
        columns,
        cells(preview.tables().getFirst()),
        cells(preview.tables().getLast()),
        preview.problems().stream().filter(_ -> preview.failed()).findFirst());
  }

  static Compilation compile(
      Source source, Plan plan, TableShape table, Surroundings surroundings) {
    Schema schema = source.schema();
    String script =
        new TableScript(source, plan, table)
            .text(new Subset(schema, Map.of(), Set.of(), Set.of()), CopyFiles.steps(schema, plan));
    return new JobCompiler(Mode.RUN).compile(surroundings.directory().resolve("table.scl"), script);
  }

  static Optional<String> firstError(Compilation compilation) {
    return compilation.diagnostics().stream()
        .filter(Diagnostic::isError)
        .map(Diagnostic::message)
        .findFirst();
  }

  /** The new values of some columns, row by row. */
  List<List<@Nullable String>> after(List<String> wanted) {
    return after.stream()
        .map(
            row ->
                wanted.stream()
                    .<@Nullable String>map(column -> row.get(columns.indexOf(column)))
                    .toList())
        .toList();
  }

  private static List<List<@Nullable String>> cells(Table table) {
    return table.rows().stream()
        .map(row -> row.cells().stream().<@Nullable String>map(cell -> cell.value()).toList())
        .toList();
  }
}
