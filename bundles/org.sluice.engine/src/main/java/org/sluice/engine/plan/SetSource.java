package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.List;

/** Where the entries of a set are. */
public sealed interface SetSource extends Serializable {
  /** What messages call it. It holds no secret. */
  String name();

  /** A file of lines, with tabs between their columns. */
  record File(String name) implements SetSource {}

  /**
   * Entries in the script.
   *
   * @param quoted those of them that stand in quotes, and so are no ranges
   */
  record Inline(List<String> entries, List<String> quoted) implements SetSource {
    public Inline {
      entries = List.copyOf(entries);
      quoted = List.copyOf(quoted);
    }

    @Override
    public String name() {
      return "the inline set";
    }
  }

  /** A table or a collection, with the columns of its keys and the one whose value is drawn. */
  record Table(Address.Table address, List<String> keyColumns, String valueColumn)
      implements SetSource {
    public Table {
      keyColumns = List.copyOf(keyColumns);
    }

    @Override
    public String name() {
      return address.name();
    }
  }
}
