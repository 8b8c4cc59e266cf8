package org.sluice.stores.xml;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers what names stand for, and their order, which most records repeat. */
final class NameCache<V> {
  private static final int MOST_NAMES = 1000;

  private final Function<String, Optional<V>> search;
  private final Map<String, Entry<V>> entries = new HashMap<>();
  private Entry<V> last = new Entry<>("", null);

  private static final class Entry<V> {
    final String name;
    final @Nullable V value;
    Entry<V> successor = this;

    Entry(String name, @Nullable V value) {
      this.name = name;
      this.value = value;
    }
  }

  NameCache(Function<String, Optional<V>> search) {
    this.search = search;
  }

  @Nullable V get(String name) {
    Entry<V> expected = last.successor;
    last = expected.name.equals(name) ? expected : lookUp(name);
    return last.value;
  }

  private Entry<V> lookUp(String name) {
    Entry<V> entry = entries.get(name);
    if (entry == null) {
      entry = new Entry<>(name, search.apply(name).orElse(null));
      if (entries.size() == MOST_NAMES) {
        // Left unlinked, so that a chain of such names cannot fill the memory.
        return entry;
      }
      entries.put(name, entry);
    }
    last.successor = entry;
    return entry;
  }
}
