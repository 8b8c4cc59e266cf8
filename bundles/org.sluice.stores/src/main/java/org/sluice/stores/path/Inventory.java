package org.sluice.stores.path;

import java.util.List;

/**
 * The values that some documents have.
 *
 * @param paths as a field names them, in the order of their first use
 * @param omissions a sentence for each kind of value that no path leads to
 * @param whole whether all the documents were looked at
 */
public record Inventory(List<String> paths, List<String> omissions, boolean whole) {
  public Inventory {
    paths = List.copyOf(paths);
    omissions = List.copyOf(omissions);
  }
}
