package org.sluice.lang;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sluice.lang.source.ScriptFiles;

/** Scripts that exist only in a test. */
public final class MemoryFiles implements ScriptFiles {
  private final Map<Path, String> texts = new LinkedHashMap<>();

  public MemoryFiles with(String file, String text) {
    texts.put(Path.of(file), text);
    return this;
  }

  @Override
  public String read(Path file) throws IOException {
    String text = texts.get(file.normalize());
    if (text == null) {
      throw new NoSuchFileException(file.toString());
    }
    return text;
  }

  public List<Path> paths() {
    return List.copyOf(texts.keySet());
  }
}
