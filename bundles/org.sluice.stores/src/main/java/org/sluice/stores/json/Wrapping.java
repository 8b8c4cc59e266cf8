package org.sluice.stores.json;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.sluice.stores.path.DocumentPath;
import org.sluice.stores.path.PathTree;

/** Says which array of a file's outermost object holds the records, if one does. */
interface Wrapping {
  /** The step that stands for each record, as in {@code data.*.name}. */
  String EACH = "*";

  /** A path up to and with its {@link #EACH}; no steps if it has none. */
  static DocumentPath start(DocumentPath path) {
    return path.slice(0, path.steps().subList(0, path.length() - 1).indexOf(EACH) + 1);
  }

  /** The arrays that fit best; none if the object is itself a record. */
  List<Survey.Array> choose(Survey survey);

  /** The array that the script's paths lead through. */
  record Stated(DocumentPath path) implements Wrapping {
    @Override
    public List<Survey.Array> choose(Survey survey) {
      DocumentPath spelt =
          path.speltAsIn(survey.arrays().stream().map(Survey.Array::path).toList());
      return survey.arrays().stream().filter(array -> array.path().equals(spelt)).toList();
    }
  }

  /** The array whose objects have more of the fields than the outer object has. */
  record ByFields(PathTree fields) implements Wrapping {
    @Override
    public List<Survey.Array> choose(Survey survey) {
      long own = found(survey.keys());
      long best = survey.arrays().stream().mapToLong(array -> found(array.keys())).max().orElse(0);
      if (own == 0 && best == 0 && survey.isComplete() && !survey.isFollowed()) {
        boolean noRecords = survey.arrays().stream().allMatch(array -> array.keys().isEmpty());
        return survey.arrays().stream().limit(noRecords ? 1 : 0).toList();
      }
      return best <= own || (own > 0 && survey.isFollowed())
          ? List.of()
          : survey.arrays().stream().filter(array -> found(array.keys()) == best).toList();
    }

    private long found(Set<String> keys) {
      return keys.stream()
          .map(fields::member)
          .filter(Objects::nonNull)
          .map(PathTree.Match::tree)
          .distinct()
          .count();
    }
  }
}
