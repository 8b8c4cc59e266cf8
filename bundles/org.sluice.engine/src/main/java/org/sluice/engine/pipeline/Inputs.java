package org.sluice.engine.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.read.ExcerptRecords;
import org.sluice.engine.read.InputFiles;
import org.sluice.engine.read.InputRecords;
import org.sluice.engine.read.Reading;
import org.sluice.engine.source.Excerpt;
import org.sluice.engine.source.Location;
import org.sluice.engine.source.Stretch;
import org.sluice.engine.store.GeneratedRecords;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordBatch;
import org.sluice.engine.store.RecordSource;
import org.sluice.engine.store.StoreInput;
import org.sluice.engine.work.Succession;

/** Opens a job's inputs. A table is opened once, as targets ask about it before it is read. */
public final class Inputs {
  /** The records that {@code /INSKIP_LAST} holds back are gone through again with each batch. */
  private static final int MOST_HELD_BACK = 10_000;

  private Inputs() {}

  /** The records of each input section. */
  static List<InputRecords> of(Setup setup) {
    var inputs = new ArrayList<InputRecords>();
    int files = 0;
    for (int i = 0; i < setup.sources().size(); i++) {
      Input input = setup.job().inputs().get(i);
      List<Location> locations = setup.sources().get(i);
      inputs.add(of(setup, input, locations, files));
      files += locations.size();
    }
    return inputs;
  }

  /** The same for a slice of a run, where all but the piece's section have none. */
  static List<InputRecords> of(Setup setup, @Nullable Piece piece, Succession succession) {
    var inputs = new ArrayList<InputRecords>();
    for (Input input : setup.job().inputs()) {
      boolean own = piece != null && piece.input() == inputs.size();
      inputs.add(
          own ? ofPiece(setup, requireNonNull(piece), succession) : of(setup, input, List.of(), 0));
    }
    return inputs;
  }

  /** The records of a piece, for a crew of one thread. */
  public static InputRecords ofPiece(Setup setup, Piece piece, Succession succession) {
    Input input = setup.job().inputs().get(piece.input());
    List<Location> all = setup.sources().get(piece.input());
    int firstIndex = setup.sources().subList(0, piece.input()).stream().mapToInt(List::size).sum();
    return switch (piece) {
      case Piece.Generated(_, long before, long records) ->
          new StoreInput(
              input,
              all.subList(0, 1),
              firstIndex,
              setup.reading(),
              _ -> new GeneratedRecords(setup.reading().limits().batchRows(), before, records));
      case Piece.OfFile(_, int file, Stretch stretch, _) -> {
        Location whole = all.get(file);
        if (stretch == null) {
          yield of(setup, input, List.of(whole), firstIndex + file);
        }
        var excerpt = new Excerpt(stretch, succession, "file " + (firstIndex + file));
        yield new ExcerptRecords(
            of(setup, input, List.of(whole.only(excerpt)), firstIndex + file), excerpt);
      }
    };
  }

  /** Whether a file's records are lines, at whose ends it can be cut. */
  public static boolean hasLines(Setup setup, int index, int file) {
    Input input = setup.job().inputs().get(index);
    if (input.store() != StoreKind.JSON) {
      return input.store() == null;
    }
    try (RecordSource source = source(setup, input, setup.sources().get(index).get(file))) {
      return source.reader(new RecordBatch(new Batch(), input.stored().size())).take()
          && source.hasLines();
    }
  }

  /** Some locations of an input, the first of which has that index among the files of the run. */
  private static InputRecords of(
      Setup setup, Input input, List<Location> locations, int firstIndex) {
    if (input.skipLast() > MOST_HELD_BACK) {
      throw new PlanException(input.at(), "/INSKIP_LAST is past its limit of 10,000 records");
    }
    if (input.store() == null) {
      return new InputFiles(input, locations, firstIndex, setup.reading());
    }
    return new StoreInput(
        input, locations, firstIndex, setup.reading(), location -> source(setup, input, location));
  }

  /** The tables or collections of an input, if that is what it reads. */
  public static List<RecordSource> tables(Setup setup, int index) {
    Input input = setup.job().inputs().get(index);
    return input.store() == null || !input.store().isDatabase()
        ? List.of()
        : setup.sources().get(index).stream()
            .map(location -> source(setup, input, location))
            .toList();
  }

  private static RecordSource source(Setup setup, Input input, Location location) {
    StoreKind kind = requireNonNull(input.store());
    if (kind == StoreKind.RANDOM) {
      return new GeneratedRecords(
          Math.clamp(input.collect(), 1, setup.reading().limits().batchRows()), 0, Long.MAX_VALUE);
    }
    Supplier<RecordSource> opening =
        () -> setup.resources().store(kind).read(request(setup, input, location));
    return kind.isDatabase()
        ? setup.resources().shared(List.of(input.at(), location), RecordSource.class, opening)
        : opening.get();
  }

  private static ReadRequest request(Setup setup, Input input, Location location) {

    var columns = new ArrayList<ReadRequest.Column>();
    for (Field field : input.stored()) {
      var named = (Source.Named) field.source();
      boolean secret = setup.lineage().isSecret(field.usedAt(field.at()));
      columns.add(
          new ReadRequest.Column(
              field.name(), named.name(), named.position(), field.type(), secret));
    }
    Reading reading = setup.reading();
    boolean seeded = setup.job().options().seed() != null;
    return new ReadRequest(
        location,
        columns,
        input.format(),
        input.query(),
        input.headerLine(),
        seeded,
        reading.limits(),
        reading.sample(),
        null);
  }
}
