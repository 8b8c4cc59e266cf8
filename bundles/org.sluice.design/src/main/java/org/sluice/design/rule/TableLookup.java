package org.sluice.design.rule;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.DataType;
import org.sluice.lang.edit.Quoting;

/**
 * The result column of the row whose lookup column equals the search field.
 *
 * @param connection its name, so that no password comes along
 * @param fallback the value where there is no such row; null for NULL
 */
public record TableLookup(
    String connection,
    String table,
    String searchField,
    String lookupColumn,
    String resultColumn,
    @Nullable String fallback)
    implements Recipe {
  public static final TableLookup BLANK = new TableLookup("", "", OWN_FIELD, "", "", null);

  public Address.Table address() {
    return new Address.Table(table, Address.Login.of(connection));
  }

  @Override
  public RuleKind kind() {
    return RuleKind.TABLE_LOOKUP;
  }

  @Override
  public boolean fits(DataType type) {
    return true;
  }

  @Override
  public String spell(String field) {
    return "SET="
        + Quoting.quotedPath(Quoting.text(address()))
        + RecipeParts.search(searchField, field, fallback)
        + " LOOKUP="
        + Quoting.string(lookupColumn + "," + resultColumn);
  }

  @Override
  public Optional<String> flaw() {
    if (connection.matches("(?is)jdbc:.*|.*://.*|.*;\\s*PWD\\s*=.*")) {
      return Optional.of(
          "Give a connection's name. A URL and its password belong in the connection.");
    }
    return missing(connection, "connection")
        .or(() -> missing(table, "table"))
        .or(() -> flawOfColumn(lookupColumn, "lookup column"))
        .or(() -> flawOfColumn(resultColumn, "result column"))
        .or(() -> RecipeParts.flawOfSearch(searchField))
        .or(() -> RecipeParts.flawOfSpelling(this));
  }

  @Override
  public Recipe searching(String field) {
    return new TableLookup(connection, table, field, lookupColumn, resultColumn, fallback);
  }

  private static Optional<String> flawOfColumn(String name, String role) {
    return name.contains(",")
        ? Optional.of("A lookup cannot use a column whose name holds a comma.")
        : missing(name, role);
  }

  private static Optional<String> missing(String value, String role) {
    return value.isBlank() ? Optional.of("Choose the " + role + ".") : Optional.empty();
  }
}
