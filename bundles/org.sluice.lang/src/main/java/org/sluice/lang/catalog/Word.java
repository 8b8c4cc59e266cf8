package org.sluice.lang.catalog;

import java.util.List;

/** An entry that is nothing but its spelling and its help. */
public record Word(String name, String help) implements Entry {

  static Vocabulary<Word> vocabulary(Word... words) {
    return new Vocabulary<>(List.of(words));
  }
}
