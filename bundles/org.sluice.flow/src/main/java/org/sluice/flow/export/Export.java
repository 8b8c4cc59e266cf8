package org.sluice.flow.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SortedSet;
import java.util.zip.GZIPInputStream;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.sink.Sink;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.source.Sources;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.file.ModelFileException;
import org.sluice.flow.run.FlowPlan;
import org.sluice.lang.source.FileKind;

/**
 * A runner, and the copies that go with it, ready to be written.
 *
 * @param copies the original of each copy
 */
public record Export(
    Path runner, RunnerPlatform platform, String text, SequencedMap<Path, Path> copies) {
  public Export {
    copies = Collections.unmodifiableSequencedMap(new LinkedHashMap<>(copies));
  }

  /** A runner for a checked flow, whose files stay where they are. */
  public static Export inPlace(FlowPlan plan, RunnerPlatform platform, Path runner) {
    refuseAsRunner(plan, runner);
    String text = platform.runner(plan, file -> FlowPaths.of(runner, file));
    return new Export(runner, platform, text, new LinkedHashMap<>());
  }

  /**
   * A runner for copies of a checked flow's files in its own folder. They lie there as they lie
   * below the nearest folder that holds them all, so that their paths to each other stay right.
   */
  public static Export withCopies(
      FlowPlan plan, RunnerPlatform platform, Path runner, Map<String, String> variables) {
    refuseAsRunner(plan, runner);
    SortedSet<Path> sources = FlowSources.of(plan, variables);
    Path root = folderOfAll(sources);
    var copies = new LinkedHashMap<Path, Path>();
    for (Path source : sources) {
      Path copy = FlowPaths.folderOf(runner).resolve(root.relativize(source));
      if (!copy.toAbsolutePath().normalize().equals(source)) {
        copies.put(copy, source);
      }
    }
    String text =
        platform.runner(
            plan, file -> FlowPaths.spell(root.relativize(file.toAbsolutePath().normalize())));
    return new Export(runner, platform, text, copies);
  }

  /** The copies that would replace a file with other content. */
  public List<Path> clashes() {
    return copies.entrySet().stream()
        .filter(copy -> differs(copy.getKey(), copy.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Writes all the files, or none. */
  public void write() {
    try (var targets = new Targets(Path.of(""), OutputStream.nullOutputStream())) {
      copies.forEach((copy, source) -> copy(source, copy, targets));
      create(runner, targets).write(text.getBytes(UTF_8));
      targets.commit();
    }
    if (platform == RunnerPlatform.SH && Files.isRegularFile(runner)) {
      makeExecutable();
    }
  }

  private static void copy(Path source, Path copy, Targets targets) {
    if (FileKind.isFlow(copy)) {
      try {
        FlowFile.FORMAT.checkReplaceable(copy);
      } catch (ModelFileException refusal) {
        throw new JobFailure(String.valueOf(refusal.getMessage()));
      }
    }
    Sink sink = create(copy, targets);
    // A sink compresses what goes to such a name.
    try (InputStream file = Files.newInputStream(source);
        InputStream in = Sources.isGzip(source.toString()) ? new GZIPInputStream(file) : file) {
      for (byte[] part = in.readNBytes(1 << 20); part.length > 0; part = in.readNBytes(1 << 20)) {
        sink.write(part);
      }
    } catch (IOException e) {
      throw JobFailure.of(source.toString(), "read", e);
    }
  }

  private static Sink create(Path file, Targets targets) {
    try {
      Path folder = FlowPaths.folderOf(file.toAbsolutePath());
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      return targets.open(file.toString(), Targets.Mode.REPLACE);
    } catch (IOException e) {
      throw JobFailure.of(file.toString(), "make its folder", e);
    }
  }

  /** For whoever may read it. */
  private void makeExecutable() {
    PosixFileAttributeView view = Files.getFileAttributeView(runner, PosixFileAttributeView.class);
    try {
      if (view != null) {
        String rights = PosixFilePermissions.toString(view.readAttributes().permissions());
        view.setPermissions(PosixFilePermissions.fromString(rights.replaceAll("(r.)-", "$1x")));
      }
    } catch (IOException e) {
      throw JobFailure.of(runner.toString(), "make it executable", e);
    }
  }

  private static boolean differs(Path copy, Path source) {
    try {
      return Files.exists(copy) && Files.mismatch(copy, source) >= 0;
    } catch (IOException e) {
      throw JobFailure.of(copy.toString(), "read", e);
    }
  }

  private static void refuseAsRunner(FlowPlan plan, Path runner) {
    Path whole = runner.toAbsolutePath().normalize();
    boolean isStep =
        plan.tasks().stream()
            .flatMap(task -> task.file().stream())
            .anyMatch(path -> plan.resolve(path).toAbsolutePath().normalize().equals(whole));
    if (isStep
        || FileKind.isFlow(runner)
        || FileKind.isJob(runner)
        || FileKind.isFragment(runner)) {
      throw new JobFailure(runner + ": a runner cannot take the name of a flow or a script");
    }
  }

  private static Path folderOfAll(SortedSet<Path> files) {
    for (Path folder = files.first().getParent(); folder != null; folder = folder.getParent()) {
      Path candidate = folder;
      if (files.stream().allMatch(file -> file.startsWith(candidate))) {
        return folder;
      }
    }
    throw new JobFailure(
        "the flow's files lie on several drives, so one folder cannot mirror them");
  }
}
