package org.sluice.engine.resource;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.sluice.engine.plan.JobOptions;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.store.Store;

/** What all the threads of one run share. Whatever it has opened, it closes at the end. */
public final class Resources implements AutoCloseable {
  private final Surroundings surroundings;
  private final JobOptions options;
  private final Occasion occasion;
  private final Memory memory;
  private final Path temp;
  private final Consumer<String> notes;
  private final Map<Object, Object> shared = new HashMap<>();
  private final List<AutoCloseable> opened = new CopyOnWriteArrayList<>();
  private final Set<String> remarks = new CopyOnWriteArraySet<>();

  private record FileName(String name) {}

  public Resources(
      Surroundings surroundings,
      JobOptions options,
      Occasion occasion,
      Memory memory,
      Path temp,
      Consumer<String> notes) {
    this.surroundings = surroundings;
    this.options = options;
    this.occasion = occasion;
    this.memory = memory;
    this.temp = temp;
    this.notes = notes;
  }

  public Surroundings surroundings() {
    return surroundings;
  }

  public JobOptions options() {
    return options;
  }

  public Occasion occasion() {
    return occasion;
  }

  public Memory memory() {
    return memory;
  }

  /** The folder for what does not fit in memory. */
  public Path temp() {
    return temp;
  }

  /** Tells the user something now, in one line. */
  public void note(String note) {
    notes.accept(note);
  }

  /** Adds a line to the summary, unless it is there. */
  public void remark(String remark) {
    remarks.add(remark);
  }

  public List<String> remarks() {
    return List.copyOf(remarks);
  }

  public Store store(StoreKind kind) {
    return shared(kind, Store.class, () -> surroundings.stores().open(kind, this));
  }

  /** A file that the job needs beside its inputs, and that must be there. */
  public ByteSource file(String name) {
    return shared(
        new FileName(name), ByteSource.class, () -> surroundings.volumes().of(name).file(name));
  }

  /** Those that have been asked for. */
  public synchronized List<ByteSource> files() {
    return shared.values().stream()
        .filter(ByteSource.class::isInstance)
        .map(ByteSource.class::cast)
        .toList();
  }

  /** What it shares that is {@link Portable}, by its keys. */
  public synchronized Map<Object, Object> portable() {
    var portable = new HashMap<>(shared);
    portable.values().removeIf(each -> !(each instanceof Portable));
    return portable;
  }

  /** Takes what was found on another machine: {@link #portable}, and copies of {@link #files}. */
  public synchronized void adopt(Map<Object, Object> portable, List<ByteSource> copies) {
    shared.putAll(portable);
    copies.forEach(copy -> shared.put(new FileName(copy.name()), copy));
  }

  /** Those of one slice of the run. It borrows all that is open here, apart from the stores. */
  public synchronized Resources ofSlice(Memory own, Consumer<String> ownNotes) {
    var slice = new Resources(surroundings, options, occasion, own, temp, ownNotes);
    slice.shared.putAll(shared);
    slice.shared.values().removeIf(Store.class::isInstance);
    return slice;
  }

  /** The run's one object for a key. The first thread to ask makes it, while the others wait. */
  public synchronized <T> T shared(Object key, Class<T> type, Supplier<T> maker) {
    Object known = shared.get(key);
    if (known == null) {
      known = requireNonNull(maker.get());
      shared.put(key, known);
      if (known instanceof AutoCloseable closeable) {
        opened.addFirst(closeable);
      }
    }
    return type.cast(known);
  }

  /** Does not wait for a thread that a cancel has left making something. */
  @Override
  public void close() {
    for (AutoCloseable each : opened) {
      try {
        each.close();
      } catch (Exception _) {
        // The run's outcome is settled, and nothing here holds its data.
      }
    }
  }
}
