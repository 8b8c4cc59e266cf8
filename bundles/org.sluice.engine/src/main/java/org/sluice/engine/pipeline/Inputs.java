package org.sluice.engine.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.read.InputFiles;
import org.sluice.engine.read.InputRecords;
import org.sluice.engine.read.Reading;
import org.sluice.engine.source.Location;
import org.sluice.engine.store.GeneratedRecords;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordSource;
import org.sluice.engine.store.StoreInput;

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

  /** Some locations of an input, the first of which has that index among the files of the run. */
  private static InputRecords of(
      Setup setup, Input input, List<Location> locations, int firstIndex) {
    if (input.skipLast() > MOST_HELD_BACK) {
      throw new PlanException(input.at(), "/INSKIP_LAST is past its limit of 10,000 records");
    }
    if (input.store() == null) {
      return new InputFiles(
          input, locations.stream().map(Location::bytes).toList(), firstIndex, setup.reading());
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
          Math.clamp(input.collect(), 1, setup.reading().limits().batchRows()));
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
