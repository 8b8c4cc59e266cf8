package org.sluice.design.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.sluice.lang.editor.Workspace;
import org.sluice.lang.source.ScriptFiles;

/** The files that a line of drafts includes, each read once, so that an operation opens none. */
final class IncludedFiles implements Workspace {
  private final ScriptFiles supplier;
  private final Map<Path, String> texts = new ConcurrentHashMap<>();

  IncludedFiles(ScriptFiles supplier) {
    this.supplier = supplier;
  }

  ScriptFiles supplier() {
    return supplier;
  }

  @Override
  public String read(Path file) throws IOException {
    String text = texts.get(file.normalize());
    if (text == null) {
      text = supplier.read(file.normalize());
      texts.put(file.normalize(), text);
    }
    return text;
  }

  /** A draft changes no job but its own. */
  @Override
  public List<Path> jobs(Path near) {
    return List.of();
  }
}
