package org.sluice.design.discover;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Input;
import org.sluice.engine.store.ColumnType;
import org.sluice.lang.source.Limits;

/**
 * A source's layout as far as its start tells it: every field is text.
 *
 * @param declared the type that the source declares for each field; none if it has no such types
 * @param headerLine from 1, or {@link Input#NO_HEADER}
 * @param lines the first ones, if it is text
 * @param whole false if later records could have further columns
 */
record Sketch(
    SourceLayout layout,
    List<ColumnType> declared,
    int headerLine,
    List<String> lines,
    boolean whole) {
  static Sketch of(DataSource source, Hints hints, Consumer<String> notes) {
    Format format =
        hints.format() != null ? hints.format() : FormatDetection.of(source, hints.charset());
    if (format.isDatabase() != source.address() instanceof Address.Table) {
      throw new JobFailure(
          source.name() + ": this is not the address of a source in the format " + format.name());
    }
    Sketch sketch =
        switch (format) {
          case CSV, DELIMITED, FIXED -> new TextSketches(source, hints, notes).sketch();
          case JSON, XML, XLSX, XLS, ODBC, MONGODB ->
              new StoreSketches(source, format, hints, notes).sketch();
        };
    int columns = sketch.layout().fields().size();
    if (columns > Limits.FIELDS) {
      throw new JobFailure(
          String.format(
              Locale.ROOT,
              "%s: its %,d columns are past the limit of %,d fields",
              source.name(),
              columns,
              Limits.FIELDS));
    }
    return sketch;
  }
}
