package org.sluice.stores.path;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.engine.failure.JobFailure;

/** The keys and array indexes that lead to a value. */
public record DocumentPath(List<String> steps) {
  public static final DocumentPath ROOT = new DocumentPath(List.of());
  public static final int NO_INDEX = -1;

  /** How deep documents and paths may nest. */
  public static final int DEEPEST = 200;

  private static final int LONGEST_INDEX = 9;

  public DocumentPath {
    steps = List.copyOf(steps);
  }

  /** Reads steps between dots. A dot after a backslash belongs to its key. */
  public static DocumentPath parse(String text) {
    var steps = new ArrayList<String>();
    for (String step : text.split("(?<!\\\\)\\.", -1)) {
      steps.add(step.replace("\\.", "."));
    }
    if (steps.size() > DEEPEST) {
      throw new JobFailure("a path is past the limit of " + DEEPEST + " levels of nesting");
    }
    return new DocumentPath(steps);
  }

  /** The array index that a step spells, or {@link #NO_INDEX}. */
  public static int index(String step) {
    boolean number =
        !step.isEmpty()
            && step.length() <= LONGEST_INDEX
            && (step.length() == 1 || step.charAt(0) != '0')
            && step.chars().allMatch(c -> c >= '0' && c <= '9');
    return number ? Integer.parseInt(step) : NO_INDEX;
  }

  /**
   * What a key has in common with its other spellings: {@code First Name}, {@code first_name} and
   * {@code firstName} agree. A leading mark counts, as {@code _id} is not {@code id}.
   */
  public static String loose(String key) {
    String lower = key.strip().toLowerCase(Locale.ROOT);
    int first = Math.min(1, lower.length());
    return lower.substring(0, first)
        + lower.substring(first).replace(" ", "").replace("_", "").replace("-", "");
  }

  public DocumentPath then(String step) {
    var longer = new ArrayList<>(steps);
    longer.add(step);
    return new DocumentPath(longer);
  }

  /** The steps from one index to before another. */
  public DocumentPath slice(int from, int to) {
    return new DocumentPath(steps.subList(from, to));
  }

  /** The root, each path on the way, and this one. */
  public Stream<DocumentPath> starts() {
    return IntStream.rangeClosed(0, length()).mapToObj(length -> slice(0, length));
  }

  public int length() {
    return steps.size();
  }

  public boolean startsWith(DocumentPath start) {
    return start.length() <= length() && steps.subList(0, start.length()).equals(start.steps);
  }

  /**
   * This path with each step spelt as in the first known path that has it, exactly or else loosely.
   */
  public DocumentPath speltAsIn(Collection<DocumentPath> known) {
    DocumentPath spelt = ROOT;
    for (String step : steps) {
      DocumentPath parent = spelt;
      List<String> keys =
          known.stream()
              .filter(path -> path.length() > parent.length() && path.startsWith(parent))
              .map(path -> path.steps.get(parent.length()))
              .toList();
      spelt =
          parent.then(
              keys.contains(step)
                  ? step
                  : keys.stream()
                      .filter(key -> loose(key).equals(loose(step)))
                      .findFirst()
                      .orElse(step));
    }
    return spelt;
  }

  /** As {@link #parse} reads it. */
  @Override
  public String toString() {
    return steps.stream().map(step -> step.replace(".", "\\.")).collect(Collectors.joining("."));
  }
}
