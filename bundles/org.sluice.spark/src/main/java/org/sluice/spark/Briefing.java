package org.sluice.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.run.Assembly;
import org.sluice.engine.run.RunSettings;
import org.sluice.engine.sink.SliceTargets;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.Location;
import org.sluice.engine.source.Volumes;
import org.sluice.engine.work.Blob;
import org.sluice.spark.hadoop.HadoopVolumes;
import org.sluice.spark.task.Brief;

/** Gathers what the executors must be told of a run, and makes the folders that they write in. */
final class Briefing {
  /**
   * A folder or URL that every machine reaches, for parts that need not lie beside their target.
   */
  static final String SCRATCH = "spark.sluice.scratch";

  /** Sets are sent to the executors up to this size in all; they read any others themselves. */
  private static final long MOST_SENT = 1L << 30;

  private final Assembly assembly;
  private final Setup setup;
  private final RunSettings settings;
  private final JavaSparkContext context;
  private final HadoopVolumes volumes;
  private @Nullable String scratch;

  Briefing(
      Assembly assembly, RunSettings settings, JavaSparkContext context, HadoopVolumes volumes) {
    this.assembly = assembly;
    this.setup = assembly.setup();
    this.settings = settings;
    this.context = context;
    this.volumes = volumes;
  }

  Brief brief() {
    Resources run = setup.resources();
    SparkConf conf = context.getConf();
    boolean stated = conf.contains(SCRATCH);
    Map<String, SliceTargets.Stage> stages =
        assembly.stages(
            name -> assembly.isStream(name) || (stated && !Volumes.isUrl(name)) ? scratch() : null);
    var files =
        new Brief.Files(
            settings.directory().toAbsolutePath().toString(),
            setup.sources().stream().map(all -> all.stream().map(this::source).toList()).toList(),
            sets(run.files()),
            stages,
            volumes.hasReachedOut()
                ? new SerializableConfiguration(volumes.configuration())
                : null);
    var means =
        new Brief.Means(
            settings.memory(),
            setup.reading().limits(),
            context.isLocal()
                ? context.defaultParallelism()
                : conf.getInt("spark.executor.cores", 0),
            context.isLocal() ? settings.temp().toAbsolutePath().toString() : null);
    return new Brief(
        setup.job(), run.occasion(), run.portable(), files, means, System.lineSeparator());
  }

  /** A pipe can be read only here and only once, so it is copied to a file first. */
  private Brief.Source source(Location location) {
    ByteSource file = location.file();
    if (file == null || file.size() != ByteSource.STREAM) {
      return new Brief.Source(
          location.address(), location.name(), file == null ? null : file.name(), location.size());
    }
    String copy = scratch() + "/" + UUID.randomUUID();
    try (InputStream in = file.opener().open();
        OutputStream out = volumes.of(copy).create(copy, false)) {
      return new Brief.Source(location.address(), file.name(), copy, in.transferTo(out));
    } catch (IOException e) {
      throw JobFailure.of(file.name(), "copy it for Spark", e);
    }
  }

  private static Map<String, Blob> sets(List<ByteSource> files) {
    var sets = new HashMap<String, Blob>();
    long room = MOST_SENT;
    for (ByteSource file : files) {
      if (file.size() == ByteSource.STREAM) {
        throw new JobFailure(file.name() + ": on Spark a set must be a file, not a pipe");
      }
      if (!Volumes.isUrl(file.name()) && file.size() <= room) {
        room -= file.size();
        try (InputStream bytes = file.opener().open()) {
          sets.put(file.name(), new Blob(bytes.readAllBytes()));
        } catch (IOException e) {
          throw JobFailure.of(file.name(), "read", e);
        }
      }
    }
    return sets;
  }

  private String scratch() {
    if (scratch == null) {
      String folder = context.getConf().get(SCRATCH, settings.temp().toAbsolutePath().toString());
      scratch = assembly.folderBeside(folder + "/spark");
    }
    return scratch;
  }
}
