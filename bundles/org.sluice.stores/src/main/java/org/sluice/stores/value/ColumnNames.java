package org.sluice.stores.value;

import java.util.List;
import java.util.stream.IntStream;
import org.sluice.engine.failure.JobFailure;

/** Binds the names in a script to those of a store. */
public final class ColumnNames {
  public static final int NONE = -1;

  private static final int MOST_LISTED = 30;

  private ColumnNames() {}

  /** The index of a name, spelt exactly or else in any letter case; or {@link #NONE}. */
  public static int find(String name, List<String> names) {
    int exact = names.indexOf(name);
    return exact != NONE
        ? exact
        : IntStream.range(0, names.size())
            .filter(i -> names.get(i).equalsIgnoreCase(name))
            .findFirst()
            .orElse(NONE);
  }

  /**
   * The index of each wanted name's column: by name, or in order if no name matches and the counts
   * agree.
   *
   * @param place what messages call the table
   * @throws JobFailure if a name has no column
   */
  public static List<Integer> bind(List<String> wanted, List<String> columns, String place) {
    List<Integer> indexes = wanted.stream().map(name -> find(name, columns)).toList();
    if (wanted.size() == columns.size() && indexes.stream().allMatch(index -> index == NONE)) {
      return IntStream.range(0, columns.size()).boxed().toList();
    }
    if (indexes.contains(NONE)) {
      throw new JobFailure(
          place
              + ": there is no column "
              + wanted.get(indexes.indexOf(NONE))
              + "; it has "
              + String.join(", ", columns.subList(0, Math.min(columns.size(), MOST_LISTED)))
              + (columns.size() > MOST_LISTED ? ", ..." : ""));
    }
    return indexes;
  }
}
