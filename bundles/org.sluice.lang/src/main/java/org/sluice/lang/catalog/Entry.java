package org.sluice.lang.catalog;

import java.util.List;

/** A word of the language. */
public interface Entry {
  /** In upper case. */
  String name();

  /** One sentence. */
  String help();

  /** Shorter or older spellings. */
  default List<String> otherNames() {
    return List.of();
  }

  /** False for a word that parses, but which this version cannot run. */
  default boolean isAvailable() {
    return true;
  }
}
