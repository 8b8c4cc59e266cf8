package org.sluice.design.protect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.DataClass;
import org.sluice.design.dataclass.Finding;
import org.sluice.design.dataclass.StandardClass;
import org.sluice.stores.sql.schema.Content;
import org.sluice.stores.sql.schema.SchemaReader;
import org.sluice.stores.sql.schema.TableShape;

/**
 * Finds text columns that repeat the personal values of others, as user names, slugs, file names
 * and audit logs do. No class shows in them, but they would give away what is masked elsewhere.
 */
final class Echoes {
  private static final int ROWS = 500;
  private static final int CHARACTERS = 300;

  /** Fewer different values than this may agree by chance. */
  private static final int ENOUGH = 3;

  /** In bytes: what is sought in its own row. */
  private static final int SHORTEST_NEARBY = 4;

  /** The share of a column's values that must repeat something of their own rows. */
  private static final double SHARE_NEARBY = 0.2;

  /** In bytes: what is sought in every table, if it has several words. */
  private static final int SHORTEST_PHRASE = 7;

  private static final int SHORTEST_NUMBER = 9;
  private static final int MOST_WORDS = 5;

  /** Many people share such a value, or only a part of it is personal. */
  private static final Set<DataClass> UNTELLING =
      Set.of(StandardClass.POSTAL_CODE, StandardClass.BIRTH_DATE, StandardClass.FREE_TEXT);

  private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
  private static final Pattern WORD = Pattern.compile("\\p{L}+|\\d+");

  private final SchemaReader reader;
  private final Map<ColumnId, Observation> seen;

  /** The values that could hardly occur by chance, each with the personal column behind it. */
  private final Map<String, ColumnId> phrases = new HashMap<>();

  private final Map<ColumnId, ColumnId> origins = new HashMap<>();

  /** A value as its words, in small letters and without accents. */
  private record Words(List<String> each, String joined) {
    Words(List<String> each) {
      this(each, String.join("", each));
    }

    static Words of(String text) {
      String plain =
          ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
      return new Words(
          WORD.matcher(plain.toLowerCase(Locale.ROOT)).results().map(MatchResult::group).toList());
    }

    Words then(Words next) {
      return new Words(Stream.concat(each.stream(), next.each.stream()).toList());
    }

    /** One word is not enough: towns and colours are named like people. */
    boolean isTelling() {
      return each.size() > 1
          ? joined.getBytes(UTF_8).length >= SHORTEST_PHRASE
          : joined.length() >= SHORTEST_NUMBER && Character.isDigit(joined.charAt(0));
    }

    boolean holds(String part) {
      return part.getBytes(UTF_8).length >= SHORTEST_NEARBY && joined.contains(part);
    }

    /** The whole, and each run of a few words, joined. */
    List<String> runs() {
      var runs = new ArrayList<>(List.of(joined));
      for (int from = 0; from < each.size(); from++) {
        var run = new StringBuilder();
        for (String word : each.subList(from, Math.min(each.size(), from + MOST_WORDS))) {
          runs.add(run.append(word).toString());
        }
      }
      return runs;
    }
  }

  private Echoes(SchemaReader reader, Map<ColumnId, Observation> seen) {
    this.reader = reader;
    this.seen = seen;
  }

  /**
   * Each such column, with a personal one whose values it repeats. Only first rows are compared.
   */
  static Map<ColumnId, ColumnId> find(SchemaReader reader, Map<ColumnId, Observation> seen) {
    var echoes = new Echoes(reader, seen);
    reader.schema().tables().forEach(echoes::searchOwnRows);
    reader.schema().tables().forEach(echoes::searchForPhrases);
    return echoes.origins;
  }

  private void searchOwnRows(TableShape table) {
    Map<ColumnId, List<Words>> columns = read(table, id -> isTelling(id) || isOpen(id));
    var personal = new LinkedHashMap<>(columns);
    personal.keySet().removeIf(this::isOpen);
    columns.keySet().removeAll(personal.keySet());
    personal.forEach((id, values) -> remember(values, id));
    rememberFullNames(personal);
    columns.forEach(
        (id, values) ->
            personal.entrySet().stream()
                .filter(
                    origin ->
                        repeats(
                            values,
                            origin.getValue(),
                            isOf(origin.getKey(), StandardClass.PERSON_NAME)))
                .findFirst()
                .ifPresent(
                    origin -> {
                      origins.put(id, origin.getKey());
                      remember(values, origin.getKey());
                    }));
  }

  /** Of a name, the last word is enough. */
  private static boolean repeats(List<Words> values, List<Words> personal, boolean names) {
    List<Words> repeating =
        IntStream.range(0, values.size())
            .filter(
                row -> {
                  Words own = personal.get(row);
                  return values.get(row).holds(own.joined())
                      || (names
                          && own.each().size() > 1
                          && values.get(row).holds(own.each().getLast()));
                })
            .mapToObj(values::get)
            .toList();
    long filled = values.stream().filter(value -> !value.each().isEmpty()).count();
    return repeating.size() >= SHARE_NEARBY * filled && Set.copyOf(repeating).size() >= ENOUGH;
  }

  /** Those whose parts stand in neighbouring columns of names. */
  private void rememberFullNames(Map<ColumnId, List<Words>> personal) {
    List<ColumnId> names =
        personal.keySet().stream().filter(id -> isOf(id, StandardClass.PERSON_NAME)).toList();
    for (int i = 1; i < names.size(); i++) {
      List<Words> left = requireNonNull(personal.get(names.get(i - 1)));
      List<Words> right = requireNonNull(personal.get(names.get(i)));
      for (int row = 0; row < left.size(); row++) {
        remember(
            List.of(left.get(row).then(right.get(row)), right.get(row).then(left.get(row))),
            names.get(i));
      }
    }
  }

  private void remember(List<Words> values, ColumnId origin) {
    values.stream()
        .filter(Words::isTelling)
        .forEach(value -> phrases.putIfAbsent(value.joined(), origin));
  }

  private void searchForPhrases(TableShape table) {
    read(table, this::isOpen)
        .forEach(
            (id, values) -> {
              List<String> found =
                  values.stream()
                      .flatMap(value -> value.runs().stream())
                      .filter(phrases::containsKey)
                      .distinct()
                      .limit(ENOUGH)
                      .toList();
              if (found.size() == ENOUGH) {
                origins.put(id, requireNonNull(phrases.get(found.getFirst())));
              }
            });
  }

  private Map<ColumnId, List<Words>> read(TableShape table, Predicate<ColumnId> wanted) {
    List<ColumnId> ids = Source.columns(table).stream().filter(wanted).toList();
    var columns = new LinkedHashMap<ColumnId, List<Words>>();
    if (!ids.isEmpty()) {
      reader.scan(
          table,
          ids.stream().map(id -> table.column(id.column())).toList(),
          ROWS,
          row -> {
            for (int i = 0; i < ids.size(); i++) {
              columns
                  .computeIfAbsent(ids.get(i), _ -> new ArrayList<>())
                  .add(words(ids.get(i), row.get(i)));
            }
            return true;
          });
    }
    return columns;
  }

  /** An e-mail address counts without its domain. */
  private Words words(ColumnId id, @Nullable Object value) {
    String text =
        value instanceof byte[] bytes ? new String(bytes, UTF_8) : Objects.toString(value, "");
    int at = isOf(id, StandardClass.EMAIL) ? text.indexOf('@') : -1;
    return Words.of(text.substring(0, Math.min(at < 0 ? text.length() : at, CHARACTERS)));
  }

  private boolean isOpen(ColumnId id) {
    return observed(id).content() == Content.TEXT
        && observed(id).finding().isEmpty()
        && !origins.containsKey(id);
  }

  private boolean isTelling(ColumnId id) {
    return !Proposal.isReplacedWhole(observed(id).content())
        && observed(id)
            .finding()
            .filter(found -> !UNTELLING.contains(found.dataClass()))
            .isPresent();
  }

  private boolean isOf(ColumnId id, DataClass dataClass) {
    return observed(id).finding().map(Finding::dataClass).equals(Optional.of(dataClass));
  }

  private Observation observed(ColumnId id) {
    return requireNonNull(seen.get(id));
  }
}
