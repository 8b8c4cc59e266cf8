package org.sluice.stores.browse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.JobOptions;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.preview.Table;
import org.sluice.engine.read.BatchReader;
import org.sluice.engine.read.InputFiles;
import org.sluice.engine.read.InputRecords;
import org.sluice.engine.read.Reading;
import org.sluice.engine.read.Sample;
import org.sluice.engine.read.SharedHeader;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.resource.Occasion;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.source.Location;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.StoreInput;
import org.sluice.engine.store.ValueKind;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Worker;
import org.sluice.stores.value.ValueKinds;

/**
 * Reads the stored fields of an input outside any job, through the readers that a run uses. It is
 * the view of one batch at a time, so its columns hold other values after each visit.
 */
public final class Scan {
  private static final Limits LIMITS = Limits.outsideRun(1024, 1 << 18);
  private static final long MEMORY = 256L << 20;

  private final Batch batch = new Batch();
  private final BatchReader reader;
  private final List<Texts> values;
  private final List<Texts> tags;
  private final @Nullable Texts asRead;
  private final List<Location> locations;

  /**
   * What to read.
   *
   * @param ordered whether a table's rows must come in the order of its primary key, if it has one
   * @param notes takes what the readers have to tell
   */
  public record Request(
      Surroundings surroundings,
      Input input,
      List<Location> locations,
      boolean ordered,
      Occasion occasion,
      Consumer<String> notes) {}

  /** Looks at one batch after another. */
  @FunctionalInterface
  public interface Visitor {
    /** Says whether to go on. */
    boolean visit(Scan records);
  }

  private Scan(Request request, InputRecords records) {
    List<Field> fields = request.input().stored();
    boolean text = request.input().store() == null;
    reader = records.reader(batch);
    values =
        fields.isEmpty()
            ? List.of(reader.column(Columns.LINE))
            : fields.stream().map(field -> reader.column(field.id())).toList();
    tags =
        text
            ? List.of()
            : fields.stream().map(field -> reader.column(Columns.tagsOf(field.id()))).toList();
    asRead = text ? reader.column(Columns.AS_READ) : null;
    locations = request.locations();
  }

  /**
   * Shows the records to a visitor, in order, until it has had enough.
   *
   * @throws JobFailure if they cannot be read
   */
  public static void read(Request request, Visitor visitor) {
    var reading =
        new Reading(
            new Crew(1),
            LIMITS,
            Sample.EVERYTHING,
            new SharedHeader(),
            Set.of(UTF_8),
            request.notes());
    try (Resources resources =
            resources(request.surroundings(), request.occasion(), request.notes());
        InputRecords records = open(request, resources, reading)) {
      reading.crew().run(_ -> new Scan(request, records).worker(visitor));
    } catch (PlanException refusal) {
      throw new JobFailure(request.locations().getFirst().name() + ": " + refusal.getMessage());
    }
  }

  /** What a store needs in order to read outside any job. */
  public static Resources resources(
      Surroundings surroundings, Occasion occasion, Consumer<String> notes) {
    return new Resources(
        surroundings,
        new JobOptions("", List.of(), "", null, List.of(), null, null, 0, true),
        occasion,
        new Memory(MEMORY),
        Path.of(System.getProperty("java.io.tmpdir")),
        notes);
  }

  /** The batch's records, the bad ones too. */
  public Rows rows() {
    return batch.rows();
  }

  /** The values of a stored field, by its index; or the lines, if the input has no field. */
  public Texts values(int field) {
    return values.get(field);
  }

  /** What the store knows a value to be, if it tells for each value. */
  public @Nullable ValueKind kind(int field, int row) {
    return tags.isEmpty() || tags.get(field).length(row) == 0
        ? null
        : ValueKinds.ofTag(tags.get(field), row);
  }

  /** The line on which a record starts, or else its number. */
  public long line(int row) {
    return batch.line(row);
  }

  /** Whether a record is bad, so that its values mean nothing. */
  public boolean isBad(int row) {
    return !reader.faults().byRow().isEmpty() && reader.faults().byRow().containsKey(row);
  }

  /** The place and cause of a record that {@link #isBad}. */
  public String fault(int row) {
    return place(row) + ": " + requireNonNull(reader.faults().byRow().get(row)).message();
  }

  /** For example {@code in.csv:3}. */
  public String place(int row) {
    return file(row) + ":" + line(row);
  }

  /** A record for display. A line that cannot be split stands in the first column. */
  public Table.Row row(int row) {
    var cells = new ArrayList<Table.Cell>();
    for (Texts column : values) {
      if (asRead != null && isBad(row)) {
        cells.add(new Table.Cell(cells.isEmpty() ? asRead.string(row).stripTrailing() : "", null));
      } else {
        cells.add(new Table.Cell(column.isNull(row) ? null : column.string(row), null));
      }
    }
    return new Table.Row(file(row), line(row), cells);
  }

  private String file(int row) {
    return locations.get(Batch.fileOf(batch.origin(row))).name();
  }

  private Worker worker(Visitor visitor) {
    return new Worker() {
      private boolean wanted = true;

      @Override
      public boolean take() {
        return wanted && reader.take();
      }

      @Override
      public void finish(Ticket ticket) {
        reader.read(ticket);
        wanted = wanted && visitor.visit(Scan.this);
      }
    };
  }

  private static InputRecords open(Request request, Resources resources, Reading reading) {
    Input input = request.input();
    StoreKind kind = input.store();
    if (kind == null) {
      return new InputFiles(input, request.locations(), 0, reading);
    }
    var columns = new ArrayList<ReadRequest.Column>();
    for (Field field : input.stored()) {
      var named = (Source.Named) field.source();
      columns.add(
          new ReadRequest.Column(
              field.name(), named.name(), named.position(), field.type(), field.personal()));
    }
    return new StoreInput(
        input,
        request.locations(),
        0,
        reading,
        location ->
            resources
                .store(kind)
                .read(
                    new ReadRequest(
                        location,
                        columns,
                        input.format(),
                        input.query(),
                        input.headerLine(),
                        request.ordered(),
                        LIMITS,
                        Sample.EVERYTHING,
                        null)));
  }
}
