package org.sluice.lang.catalog;

import java.util.List;

/** A word of the language. */
public sealed interface Entry permits StatementKind, AttributeKind, TypeName, ProcessKind, Word {
  /** In upper case. */
  String name();

  /** One sentence. */
  String help();

  /** Shorter or older spellings. */
  default List<String> otherNames() {
    return List.of();
  }
}
