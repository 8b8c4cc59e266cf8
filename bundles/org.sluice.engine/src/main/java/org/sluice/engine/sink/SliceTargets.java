package org.sluice.engine.sink;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.source.Volume;
import org.sluice.engine.source.Volumes;

/**
 * The targets of one attempt at a slice of a run. Each is a new file of its own, with nothing
 * before its records, that counts only once the run {@linkplain Sink#append appends} it to the real
 * target.
 */
public final class SliceTargets extends Targets {
  private final Volumes volumes;
  private final Map<String, Stage> stages;
  private final List<Sink> sinks = new ArrayList<>();
  private final Map<String, String> parts = new HashMap<>();

  /**
   * Where the slices write for one target.
   *
   * @param identity that of the target
   */
  public record Stage(String identity, String folder) implements Serializable {}

  /** The stages are by the names of their targets. */
  public SliceTargets(Path directory, Volumes volumes, Map<String, Stage> stages) {
    super(directory, volumes, OutputStream.nullOutputStream());
    this.volumes = volumes;
    this.stages = stages;
  }

  @Override
  public String identity(String name) {
    return requireNonNull(stages.get(name)).identity();
  }

  /** As with a pipe, what the target holds is none of a slice's business. */
  @Override
  public boolean isStream(String name) {
    return true;
  }

  @Override
  public Sink open(String name, Mode mode, Opening opening, byte[] lineEnd) {
    return open(name, name);
  }

  /** Opens a part that the run reads again, and so is never compressed. */
  public Sink openJournal(String name) {
    return open(requireNonNull(stages.get(name)).folder(), name);
  }

  /** Ends the parts, and returns the names of those that have bytes, by their targets'. */
  public Map<String, String> finish() {
    sinks.stream().filter(Sink::isWritten).forEach(Sink::prepare);
    return parts;
  }

  private Sink open(String label, String name) {
    sinks.add(enlist(new Sink(label, new PartFile(name), Opening.NONE, !isFolder(label))));
    return sinks.getLast();
  }

  /** It is created at the first write. */
  private final class PartFile implements Target {
    private final String target;
    private @Nullable OutputStream file;

    PartFile(String target) {
      this.target = target;
    }

    @Override
    public OutputStream stream() {
      return new LateStream(this::file);
    }

    @Override
    public void prepare() throws IOException {
      close();
    }

    @Override
    public void commit() {}

    @Override
    public void close() throws IOException {
      if (file != null) {
        file.close();
      }
    }

    private OutputStream file() throws IOException {
      if (file == null) {
        String folder = requireNonNull(stages.get(target)).folder();
        Volume volume = volumes.of(folder);
        if (!volume.isFolder(folder)) {
          throw new FileSystemException(
              null, null, "every machine of the run must reach " + folder + " as the same user");
        }
        String name = folder + "/" + UUID.randomUUID();
        file = volume.create(name, false);
        parts.put(target, name);
      }
      return file;
    }
  }
}
