package org.sluice.design.rule;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.edit.Quoting;
import org.sluice.lang.edit.UnwritableException;

/** The searches and the paths that several kinds of recipe have. */
final class RecipeParts {
  private RecipeParts() {}

  static String search(String searchField, String field, @Nullable String fallback) {
    return " ["
        + (searchField.equals(Recipe.OWN_FIELD) ? field : searchField)
        + "]"
        + (fallback == null ? "" : " DEFAULT=" + Quoting.string(fallback));
  }

  static Optional<String> flawOfSearch(@Nullable String field) {
    return field == null || field.matches("|[\\p{L}_][\\p{L}\\p{M}\\p{N}_.-]*")
        ? Optional.empty()
        : Optional.of("The search field must be the name of a field.");
  }

  /** What is no path stays as it is, for the engine to report. */
  static String move(String path, Path from, Path to) {
    try {
      return path.isBlank()
          ? path
          : Quoting.relative(to, from.toAbsolutePath().resolve(path.replace('\\', '/')));
    } catch (InvalidPathException _) {
      return path;
    }
  }

  /** A script cannot name every file or table. */
  static Optional<String> flawOfSpelling(Recipe recipe) {
    try {
      recipe.spell("field");
      return Optional.empty();
    } catch (UnwritableException refusal) {
      return Optional.ofNullable(refusal.getMessage());
    }
  }
}
