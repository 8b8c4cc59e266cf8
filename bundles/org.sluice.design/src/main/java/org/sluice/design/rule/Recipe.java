package org.sluice.design.rule;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.fake.FakeKind;
import org.sluice.engine.function.Parameter;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Secret;
import org.sluice.engine.plan.Selection;
import org.sluice.engine.store.Addresses;
import org.sluice.lang.edit.Quoting;
import org.sluice.lang.edit.UnwritableException;

/**
 * What a rule does to any field. Its paths are relative: in a library to the library's folder, and
 * on the way into a script to the script's.
 */
public sealed interface Recipe {
  /** As a search field, the field that the rule is applied to. */
  String OWN_FIELD = "";

  RuleKind kind();

  /** Whether a field of this type can take it. */
  boolean fits(DataType type);

  /**
   * An expression or, if {@link #isSet}, the {@code SET} attribute.
   *
   * @param field the name of the field that it is applied to, as the script spells it
   * @throws UnwritableException if no script can hold one of its paths or names
   */
  String spell(String field);

  /** Says what is missing, or what neither a script nor a library should hold. */
  Optional<String> flaw();

  default boolean isSet() {
    return true;
  }

  /** Whether the result is text, whatever the field was. */
  default boolean givesText() {
    return false;
  }

  /** The field that a set is searched for; null if there is no search. */
  default @Nullable String searchField() {
    return null;
  }

  /** The same with another search field, if it has one. */
  default Recipe searching(String field) {
    return this;
  }

  /** The same with paths that start at another folder. */
  default Recipe moved(Path from, Path to) {
    return this;
  }

  /**
   * A function of the catalog.
   *
   * @param arguments those after the field, and without the key
   * @param key {@code env:NAME}, {@code file:path}, or empty for none
   */
  record Call(String function, List<String> arguments, String key) implements Recipe {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final Pattern KEY = Pattern.compile("|env:[A-Za-z_]\\w*|file:.+");

    public Call {
      arguments = List.copyOf(arguments);
    }

    public static Call of(String function, String... arguments) {
      return new Call(function, List.of(arguments), "");
    }

    public Call withKey(String other) {
      return new Call(function, arguments, other);
    }

    /** Call this only on what has no {@link #flaw}, or came from {@link RuleMethod#call}. */
    public RuleMethod method() {
      return RuleMethod.of(this).orElseThrow();
    }

    @Override
    public RuleKind kind() {
      return method().kind();
    }

    @Override
    public boolean fits(DataType type) {
      return method().fits(type);
    }

    @Override
    public boolean isSet() {
      return false;
    }

    @Override
    public boolean givesText() {
      return method().givesText();
    }

    @Override
    public String spell(String field) {
      RuleMethod method = method();
      var spelt = new StringJoiner(", ", function + "(", ")");
      if (method.readsField()) {
        spelt.add(field);
      }
      for (int i = 0; i < arguments.size(); i++) {
        String argument = arguments.get(i);
        boolean bare =
            method.parameter(i).takes() == Parameter.Takes.NUMBER
                && NUMBER.matcher(argument).matches();
        spelt.add(bare ? argument : Quoting.string(argument));
      }
      if (!key.isEmpty()) {
        spelt.add(Quoting.string(key));
      }
      return spelt.toString();
    }

    @Override
    public Optional<String> flaw() {
      Optional<RuleMethod> method = RuleMethod.of(this);
      if (method.isEmpty() || !(key.isEmpty() || method.get().takesKey())) {
        return Optional.of("No rule calls " + function + " with such arguments.");
      }
      if (!KEY.matcher(key).matches()) {
        return Optional.of("A rule never holds a key: name the variable or the file that does.");
      }
      return IntStream.range(0, arguments.size())
          .filter(i -> arguments.get(i).isEmpty() && !method.get().mayBeEmpty(i))
          .mapToObj(i -> "Enter the " + method.get().parameter(i).name() + ".")
          .findFirst();
    }

    @Override
    public Recipe moved(Path from, Path to) {
      String keyFile = new Secret(key).after(Secret.FILE);
      boolean ofSetFile =
          kind() == RuleKind.PSEUDONYM && FakeKind.named(arguments.getFirst()).isEmpty();
      return new Call(
          function,
          ofSetFile ? List.of(unlikeFakeKind(move(arguments.getFirst(), from, to))) : arguments,
          keyFile == null ? key : Secret.FILE + move(keyFile, from, to));
    }

    private static String unlikeFakeKind(String path) {
      return FakeKind.named(path).isPresent() ? "./" + path : path;
    }
  }

  /**
   * An entry of a set file.
   *
   * @param fallback the value where the search finds nothing; null for NULL
   */
  record SetFile(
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
          + (searchField == null ? "" : search(searchField, field, fallback))
          + (selection == Selection.ANY ? "" : " SELECT=" + selection);
    }

    @Override
    public Optional<String> flaw() {
      if (path.isBlank()) {
        return Optional.of("Name the set file.");
      }
      return Addresses.namesTable(path)
          ? Optional.of("A set file is a file. For a table, make a Table Lookup rule.")
          : flawOfSearch(searchField);
    }

    @Override
    public Recipe searching(String field) {
      return searchField == null ? this : new SetFile(path, selection, field, fallback);
    }

    @Override
    public Recipe moved(Path from, Path to) {
      return new SetFile(move(path, from, to), selection, searchField, fallback);
    }
  }

  /**
   * The result column of the row whose lookup column equals the search field.
   *
   * @param connection its name, so that no password comes along
   * @param fallback the value where there is no such row; null for NULL
   */
  record TableLookup(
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
          + search(searchField, field, fallback)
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
          .or(() -> flawOfSearch(searchField));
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

  /** Any number, day or time from one bound to the other, both included. */
  record Range(String low, String high) implements Recipe {
    private static final String DAY = "\\d{4}-\\d\\d-\\d\\d";
    private static final String TIME = "\\d\\d:\\d\\d:\\d\\d";

    /** A range that a user might start from. */
    public static Range typical(Kind kind) {
      return switch (kind) {
        case TEXT, NUMBER, CONDITION -> new Range("1", "100");
        case DATE -> new Range("2020-01-01", "2024-12-31");
        case TIME -> new Range("08:00:00", "17:00:00");
        case TIMESTAMP -> new Range("2020-01-01 00:00:00", "2024-12-31 23:59:59");
      };
    }

    @Override
    public RuleKind kind() {
      return RuleKind.RANGE;
    }

    @Override
    public boolean fits(DataType type) {
      boolean fraction = (low + high).contains(".");
      return Operand.TEXT.fits(type)
          || (type.kind() == kindOf(low) && !(fraction && type == DataType.WHOLE_NUMBER));
    }

    @Override
    public String spell(String field) {
      return "SET={[" + low + "," + high + "]}";
    }

    @Override
    public Optional<String> flaw() {
      return kindOf(low) == Kind.TEXT || kindOf(low) != kindOf(high)
          ? Optional.of(
              "The bounds are two numbers, two dates such as 2024-12-31, two times such as"
                  + " 17:00:00, or two dates with times.")
          : Optional.empty();
    }

    private static Kind kindOf(String bound) {
      if (Call.NUMBER.matcher(bound).matches()) {
        return Kind.NUMBER;
      }
      if (bound.matches(DAY + " " + TIME)) {
        return Kind.TIMESTAMP;
      }
      if (bound.matches(DAY)) {
        return Kind.DATE;
      }
      return bound.matches(TIME) ? Kind.TIME : Kind.TEXT;
    }
  }

  private static String search(String searchField, String field, @Nullable String fallback) {
    return " ["
        + (searchField.equals(OWN_FIELD) ? field : searchField)
        + "]"
        + (fallback == null ? "" : " DEFAULT=" + Quoting.string(fallback));
  }

  private static Optional<String> flawOfSearch(@Nullable String field) {
    return field == null || field.matches("|[\\p{L}_][\\p{L}\\p{M}\\p{N}_.-]*")
        ? Optional.empty()
        : Optional.of("The search field must be the name of a field.");
  }

  /** What is no path stays as it is, for the engine to report. */
  private static String move(String path, Path from, Path to) {
    try {
      return path.isBlank()
          ? path
          : Quoting.relative(to, from.toAbsolutePath().resolve(path.replace('\\', '/')));
    } catch (InvalidPathException _) {
      return path;
    }
  }
}
