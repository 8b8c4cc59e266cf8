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
    return wanted.size() == columns.size()
            && wanted.stream().allMatch(name -> find(name, columns) == NONE)
        ? IntStream.range(0, columns.size()).boxed().toList()
        : wanted.stream().map(name -> require(name, columns, place)).toList();
  }

  /** Like {@link #find}, but a {@link JobFailure} if there is no such column. */
  public static int require(String name, List<String> columns, String place) {
    int index = find(name, columns);
    if (index == NONE) {
      throw new JobFailure(
          place
              + ": there is no column "
              + name
              + "; it has "
              + String.join(", ", columns.subList(0, Math.min(columns.size(), MOST_LISTED)))
              + (columns.size() > MOST_LISTED ? ", ..." : ""));
    }
    return index;
  }
}
