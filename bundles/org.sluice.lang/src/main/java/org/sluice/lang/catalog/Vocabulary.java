package org.sluice.lang.catalog;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Span;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Spelling;

/** The entries that may stand in one place of a script, found whatever their letter case. */
public final class Vocabulary<E extends Entry> {
  private final List<E> entries;
  private final Map<String, E> byName = new LinkedHashMap<>();

  public Vocabulary(List<E> entries) {
    this.entries = List.copyOf(entries);
    for (E entry : entries) {
      byName.put(entry.name(), entry);
      for (String name : entry.otherNames()) {
        byName.put(name, entry);
      }
    }
  }

  public List<E> entries() {
    return entries;
  }

  /** Every spelling of every entry. */
  public Set<String> spellings() {
    return Collections.unmodifiableSet(byName.keySet());
  }

  public @Nullable E find(String word) {
    return byName.get(word.toUpperCase(Locale.ROOT));
  }

  public boolean has(String word) {
    return find(word) != null;
  }

  /** The entry for a word, or else the one that it most likely misspells. */
  public @Nullable E guess(String word) {
    E exact = find(word);
    return exact != null ? exact : byName.get(Spelling.closest(word, byName.keySet()));
  }

  /** The error for a word that is not here. It proposes a near one, or else lists a short list. */
  public Diagnostic unknown(Span at, String what, String word) {
    String better = Spelling.closest(word, byName.keySet());
    String message = "unknown " + what + " " + word;
    if (better == null && entries.size() <= 12) {
      message += "; use one of " + String.join(", ", entries.stream().map(Entry::name).toList());
    }
    return Diagnostic.misspelt(at, message, better);
  }
}
