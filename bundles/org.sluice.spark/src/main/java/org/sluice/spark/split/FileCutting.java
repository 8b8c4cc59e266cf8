package org.sluice.spark.split;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.pipeline.Inputs;
import org.sluice.engine.pipeline.Piece;
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.plan.Input;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.Lines;
import org.sluice.engine.source.Sources;
import org.sluice.engine.source.Stretch;
import org.sluice.spark.task.Bench;
import org.sluice.spark.task.Brief;
import org.sluice.spark.task.Cluster;
import org.sluice.spark.task.Task;

/** Cuts the files of one input, all side by side. A file that cannot be cut is one piece. */
final class FileCutting {
  private final int input;
  private final List<Brief.Source> files;
  private final Cluster cluster;

  private record Seen(@Nullable Lines lines) implements Serializable {}

  /** Finds out how a file's lines end. If it is faulty, its reading will say so in its turn. */
  private record Look(int input, int file) implements Task<Seen> {
    @Override
    public Seen run(Bench bench) {
      Setup setup = bench.setup();
      Input section = setup.job().inputs().get(input);
      ByteSource bytes = setup.sources().get(input).get(file).bytes();
      try {
        return new Seen(
            Inputs.hasLines(setup, input, file)
                ? Lines.of(bytes, section.format(), section.store() != null)
                : null);
      } catch (JobFailure failure) {
        if (failure.mayPass()) {
          throw failure;
        }
        return new Seen(null);
      }
    }
  }

  FileCutting(int input, List<Brief.Source> files, Cluster cluster) {
    this.input = input;
    this.files = files;
    this.cluster = cluster;
  }

  /** In order, of about so many bytes each. */
  List<Cutting.Cut> cuts(long share, long skipLast) {
    Map<Integer, Stretches> large = stretchesOfLarge(share);
    survey(large.values());
    var cuts = new ArrayList<Cutting.Cut>();
    for (int file = 0; file < files.size(); file++) {
      long size = files.get(file).size();
      Stretches stretches = large.get(file);
      for (Piece.OfFile piece :
          stretches == null
              ? List.of(new Piece.OfFile(input, file, null, 0))
              : stretches.pieces(skipLast)) {
        Stretch own = piece.stretch();
        cuts.add(
            new Cutting.Cut(piece, own == null ? size : Math.min(own.end(), size) - own.start()));
      }
    }
    return cuts;
  }

  private Map<Integer, Stretches> stretchesOfLarge(long share) {
    List<Look> looks =
        IntStream.range(0, files.size())
            .filter(
                file -> files.get(file).size() > share && !Sources.isGzip(files.get(file).name()))
            .mapToObj(file -> new Look(input, file))
            .toList();
    Iterator<Seen> seen = cluster.run(looks, Seen.class).iterator();
    var large = new LinkedHashMap<Integer, Stretches>();
    for (Look look : looks) {
      Lines lines = seen.next().lines();
      if (lines != null) {
        long size = files.get(look.file()).size();
        large.put(look.file(), new Stretches(input, look.file(), lines, size, share));
      }
    }
    return large;
  }

  private void survey(Collection<Stretches> all) {
    while (true) {
      var surveys = new ArrayList<Survey>();
      var owners = new ArrayList<Stretches>();
      for (Stretches stretches : all) {
        List<Survey> due = stretches.due();
        surveys.addAll(due);
        owners.addAll(Collections.nCopies(due.size(), stretches));
      }
      if (surveys.isEmpty()) {
        return;
      }
      List<Survey.Result> results = cluster.run(surveys, Survey.Result.class);
      for (int i = 0; i < results.size(); i++) {
        owners.get(i).note(results.get(i));
      }
    }
  }
}
