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
