package org.sluice.spark.task;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.apache.spark.SparkFiles;
import org.sluice.engine.eval.Lineage;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.function.Functions;
import org.sluice.engine.pipeline.Pipeline;
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
import org.sluice.engine.read.Reading;
import org.sluice.engine.read.Sample;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.run.RunSettings;
import org.sluice.engine.run.SliceResult;
import org.sluice.engine.run.SliceRun;
import org.sluice.engine.section.Observer;
import org.sluice.engine.set.Sets;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.Location;
import org.sluice.engine.source.Parts;
import org.sluice.engine.source.Volume;
import org.sluice.engine.work.Carry;
import org.sluice.engine.work.Crew;
import org.sluice.spark.hadoop.HadoopVolumes;
import org.sluice.stores.StoreCatalog;

/** One executor's side of a run: the job, with its sets and keys open. */
final class Workplace {
  /**
   * The share of the heap for all the tasks' sorts, and again for the run's sets. Spark has 0.6.
   */
  private static final double HEAP_SHARE = 0.3;

  private final Brief brief;
  private final Job job;
  private final Surroundings surroundings;
  private final Resources resources;
  private final List<List<Location>> sources = new ArrayList<>();
  private final Lineage lineage;

  Workplace(Brief brief) {
    if (!brief.lineEnd().equals(System.lineSeparator())) {
      throw new JobFailure(
          "the executors end lines in another way than this machine; start the job on one like them");
    }
    this.brief = brief;
    this.job = brief.job();
    Path directory = Path.of(brief.files().directory());
    var volumes =
        new HadoopVolumes(directory, () -> requireNonNull(brief.files().hadoop()).value());
    surroundings = new Surroundings(directory, _ -> null, new StoreCatalog()).reaching(volumes);
    Path temp = Path.of(requireNonNullElse(brief.means().temp(), SparkFiles.getRootDirectory()));
    resources =
        new Resources(surroundings, job.options(), brief.occasion(), memory(1), temp, _ -> {});
    resources.adopt(brief.found(), sets());
    for (int i = 0; i < job.inputs().size(); i++) {
      Input input = job.inputs().get(i);
      sources.add(
          brief.files().sources().get(i).stream().map(each -> locate(each, input)).toList());
    }
    lineage = Crew.withDeepStack(() -> Functions.lineageOf(job));
    Crew.withDeepStack(this::rehearse);
  }

  Bench bench(Crew crew, Iterator<byte[]> blocks, Consumer<byte[]> emitted) {
    int slots = brief.means().slots();
    var notes = new CopyOnWriteArrayList<String>();
    Memory memory = memory(slots > 0 ? slots : Runtime.getRuntime().availableProcessors());
    return new Bench(
        setup(crew, resources.ofSlice(memory, notes::add)),
        brief.files().stages(),
        notes,
        blocks,
        emitted);
  }

  void close() {
    resources.close();
  }

  private SliceResult rehearse() {
    try {
      Sets.of(job, resources).open();
      SliceResult result =
          SliceRun.of(
              setup(new Crew(1), resources),
              List.of(),
              brief.files().stages(),
              Carry.NONE,
              null,
              Pipeline::rehearse);
      if (result.failure() != null) {
        throw new JobFailure(result.failure());
      }
      return result;
    } catch (JobFailure failure) {
      close();
      throw failure.at("on an executor");
    }
  }

  private Setup setup(Crew crew, Resources own) {
    var reading = Reading.of(job, crew, brief.means().limits(), Sample.EVERYTHING, own::note);
    return new Setup(job, sources, reading, own, Observer.NONE, lineage);
  }

  private Memory memory(int sharers) {
    long share = (long) (Runtime.getRuntime().maxMemory() * HEAP_SHARE / sharers);
    return new Memory(Math.clamp(share, RunSettings.MIN_MEMORY, brief.means().memory()));
  }

  private List<ByteSource> sets() {
    var sets = new ArrayList<ByteSource>();
    brief
        .files()
        .sets()
        .forEach(
            (name, content) ->
                sets.add(
                    new ByteSource(
                        name,
                        content.bytes().length,
                        () -> new ByteArrayInputStream(content.bytes()))));
    return sets;
  }

  /** A workbook of unknown size is copied before it is opened, and so may be anywhere. */
  private Location locate(Brief.Source source, Input input) {
    String path = source.path();
    boolean book = input.store() != null && input.store().isSpreadsheet();
    return new Location(
        source.address(),
        path == null
            ? null
            : new ByteSource(
                source.name(),
                book ? ByteSource.STREAM : source.size(),
                () -> open(path, source.size())));
  }

  /** A task that is tried again must find the same bytes. */
  private InputStream open(String path, long size) throws IOException {
    Volume volume = surroundings.volumes().of(path);
    if (!volume.exists(path)) {
      throw new IOException("an executor does not find it; every machine of the run must reach it");
    }
    ByteSource file = Parts.orFile(volume, path);
    if (file.size() != size) {
      throw new IOException("it has changed since the job started");
    }
    return file.opener().open();
  }
}
