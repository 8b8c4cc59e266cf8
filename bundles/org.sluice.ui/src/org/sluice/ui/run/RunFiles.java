package org.sluice.ui.run;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.file.ModelFileException;
import org.sluice.flow.run.FlowPlan;
import org.sluice.lang.source.FileKind;

/** Finds the files that a run's messages name, taking the messages in their order. */
final class RunFiles {
  private final File workingFolder;
  private final Map<String, Path> scripts;
  private File dataFolder;

  /** For a run of this job or flow. */
  RunFiles(Path file) {
    workingFolder = FlowPaths.folderOf(file).toFile();
    dataFolder = workingFolder;
    scripts = FileKind.isFlow(file) ? scriptsOf(file) : Map.of();
  }

  /** Notes that the next messages are of the step with this title, and gives its script. */
  Optional<Path> enterStep(String title) {
    Optional<Path> script = Optional.ofNullable(scripts.get(title)).map(Path::normalize);
    dataFolder = script.map(Path::getParent).map(Path::toFile).orElse(workingFolder);
    return script;
  }

  /** Messages name data as its job does, and scripts from where the run started. */
  File resolve(String path) {
    var file = new File(path.replace('\\', '/'));
    if (file.isAbsolute()) {
      return file;
    }
    var script = new File(workingFolder, file.getPath());
    return script.isFile() && isScript(script.toPath())
        ? script
        : new File(dataFolder, file.getPath());
  }

  private static boolean isScript(Path file) {
    return FileKind.isJob(file) || FileKind.isFragment(file);
  }

  private static Map<String, Path> scriptsOf(Path flow) {
    try {
      return FlowPlan.read(flow).scriptsByTitle();
    } catch (ModelFileException _) {
      return Map.of(); // The run is refused too, and says why.
    }
  }
}
