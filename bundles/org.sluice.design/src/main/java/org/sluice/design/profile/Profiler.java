package org.sluice.design.profile;

import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.SourceField;
import org.sluice.design.discover.SourceLayout;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Job;
import org.sluice.engine.run.JobRun;

/** One pass over a whole source, on many threads and in bounded memory. */
public final class Profiler implements Measurement<Profile> {
  /** So many distinct values are counted exactly, unless the source is wide. */
  private static final int EXACT = 10_000;

  private static final int EXACT_IF_WIDE = 1_000;
  private static final int WIDE = 100;

  /** The most that a thread's profiler of a column takes: for each exact value, and besides. */
  private static final long BYTES_PER_VALUE = 240;

  private static final long BYTES_PER_COLUMN = 270_000;

  private final DataSource source;
  private final List<SourceField> fields;
  private final DataClasses classes;
  private final int exactLimit;
  private final List<Field> stored;
  private final JobRun run;
  private final List<List<ColumnProfiler>> threads = new CopyOnWriteArrayList<>();
  private final LongAdder rows = new LongAdder();

  public Profiler(DataSource source, SourceLayout layout, DataClasses classes, Means means) {
    this.source = source;
    this.fields = layout.fields();
    this.classes = classes;
    this.exactLimit = fields.size() > WIDE ? EXACT_IF_WIDE : EXACT;
    Job job = Measurement.compile(source, layout, _ -> false, "/REPORT /OUTFILE=stdout /DATA=\"\"");
    this.stored = job.inputs().getFirst().stored();
    long perThread = fields.size() * (BYTES_PER_COLUMN + exactLimit * BYTES_PER_VALUE);
    Means fitting = means.withThreads(Math.clamp(means.memory() / perThread, 1, means.threads()));
    this.run = new JobRun(job, fitting.settings(source, OutputStream.nullOutputStream()));
  }

  @Override
  public Profile measure() {
    run.inspect(this::wire);
    if (threads.isEmpty()) {
      threads.add(newProfilers());
    }
    List<ColumnProfile> columns =
        IntStream.range(0, fields.size()).parallel().mapToObj(this::profile).toList();
    return new Profile(source.name(), rows.sum(), columns);
  }

  @Override
  public JobRun run() {
    return run;
  }

  private ColumnProfile profile(int column) {
    List<ColumnProfiler> parts = threads.stream().map(thread -> thread.get(column)).toList();
    parts.forEach(ColumnProfiler::finish);
    parts.stream().skip(1).forEach(parts.getFirst()::merge);
    return parts.getFirst().profile(rows.sum());
  }

  private Runnable wire(Columns columns, Rows batch) {
    List<Texts> values = stored.stream().map(field -> columns.column(field.id())).toList();
    List<ColumnProfiler> own = newProfilers();
    threads.add(own);
    return () -> {
      rows.add(batch.count());
      for (int from = 0; from < batch.count(); from += ColumnProfiler.STRIP) {
        int to = Math.min(batch.count(), from + ColumnProfiler.STRIP);
        for (int i = 0; i < own.size(); i++) {
          own.get(i).add(values.get(i), batch, from, to);
        }
      }
    };
  }

  private List<ColumnProfiler> newProfilers() {
    return fields.stream()
        .map(
            field ->
                new ColumnProfiler(
                    field.heading(),
                    field.type().withDecimalComma(stored.getFirst().type().decimalComma()),
                    classes.scan(qualified(field)),
                    exactLimit))
        .toList();
  }

  /** What a column called "name" holds depends on its table or file. */
  private String qualified(SourceField field) {
    String owner =
        source.address() instanceof Address.Table
            ? source.name()
            : source.name().replaceAll(".*/|\\.[^/]*$", "");
    return owner + "." + field.heading().replace('/', '.');
  }
}
