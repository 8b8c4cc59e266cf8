package org.sluice.design.rule;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Selection;
import org.sluice.engine.store.Addresses;
import org.sluice.lang.edit.Quoting;

/**
 * An entry of a set file.
 *
 * @param fallback the value where the search finds nothing; null for NULL
 */
public record SetFile(
    String path, Selection selection, @Nullable String searchField, @Nullable String fallback)
    implements Recipe {
  @Override
  public RuleKind kind() {
    return RuleKind.SET_FILE;
  }

  @Override
  public boolean fits(DataType type) {
    return true;
  }

  @Override
  public String spell(String field) {
    return "SET="
        + Quoting.quotedPath(path)
        + (searchField == null ? "" : RecipeParts.search(searchField, field, fallback))
        + (selection == Selection.ANY ? "" : " SELECT=" + selection);
  }

  @Override
  public Optional<String> flaw() {
    if (path.isBlank()) {
      return Optional.of("Name the set file.");
    }
    return Addresses.namesTable(path)
        ? Optional.of("A set file is a file. For a table, make a Table Lookup rule.")
        : RecipeParts.flawOfSearch(searchField).or(() -> RecipeParts.flawOfSpelling(this));
  }

  @Override
  public Recipe searching(String field) {
    return searchField == null ? this : new SetFile(path, selection, field, fallback);
  }

  @Override
  public Recipe moved(Path from, Path to) {
    return new SetFile(RecipeParts.move(path, from, to), selection, searchField, fallback);
  }
}
