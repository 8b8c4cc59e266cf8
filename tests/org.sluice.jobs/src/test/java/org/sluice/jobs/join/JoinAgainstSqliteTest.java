package org.sluice.jobs.join;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.sluice.jobs.Jobs;

/** Joins seeded random files in every way, and expects SQLite's rows in SQLite's order. */
class JoinAgainstSqliteTest {
  private static final List<Long> MEMORIES = List.of(1L << 20, 3L << 20, 64L << 20);
  private static final LocalDate FIRST_DAY = LocalDate.of(1969, 6, 1);

  private static final String SCRIPT =
      """
      /INFILE=l.txt /FIELD_PREDICATE=(SEP="|") /FIELD=(id, POS=1) /FIELD=(k, %s) /FIELD=(k2, WHOLE) /FIELD=(pad)
      /INFILE=r.txt /FIELD_PREDICATE=(SEP="|") /FIELD=(id, POS=1) /FIELD=(k, %s) /FIELD=(k2) /FIELD=(pad)
      /JOIN %s l r WHERE l.k EQ r.k %s
      /OUTFILE=stdout /FIELD_PREDICATE=(SEP="|")
        /FIELD=(l.id, POS=1) /FIELD=(r.id) /FIELD=(a=length(l.pad)) /FIELD=(b=length(r.pad))
      """;
  private static final String QUERY =
      """
      SELECT concat(l.id, '|', r.id, '|', l.pad, '|', r.pad)
      FROM l %s r ON l.k = r.k AND l.k2 = r.k2 %s
      ORDER BY coalesce(l.k, r.k), coalesce(l.k2, r.k2), l.id IS NULL, l.id, r.id
      """;

  @TempDir Path folder;

  enum Kind {
    INNER("INNER", "JOIN"),
    LEFT("LEFT_OUTER", "LEFT JOIN"),
    RIGHT("RIGHT_OUTER", "RIGHT JOIN"),
    FULL("FULL_OUTER", "FULL JOIN"),
    LEFT_ONLY("LEFT_OUTER ONLY", "LEFT JOIN"),
    RIGHT_ONLY("RIGHT_OUTER ONLY", "RIGHT JOIN"),
    FULL_ONLY("FULL_OUTER ONLY", "FULL JOIN");

    final String words;
    final String sql;

    Kind(String words, String sql) {
      this.words = words;
      this.sql = sql;
    }

    String query() {
      return QUERY.formatted(
          sql, words.endsWith("ONLY") ? "WHERE l.id IS NULL OR r.id IS NULL" : "");
    }
  }

  /** The types of the first key on each side. */
  enum KeyType {
    TEXT("ASCII", "ASCII"),
    NUMBER_AND_TEXT("NUMERIC", "ASCII"),
    TWO_DATE_TYPES("ISO_DATE", "AMERICAN_DATE");

    final String left;
    final String right;

    KeyType(String left, String right) {
      this.left = left;
      this.right = right;
    }

    /** What SQLite compares. */
    Object value(int key) {
      return this == TEXT ? Integer.toString(key, 3).replace('2', 'é') : key;
    }

    String spelling(int key, boolean onLeft, Random random) {
      return switch (this) {
        case TEXT -> value(key).toString();
        case NUMBER_AND_TEXT ->
            String.format(Locale.ROOT, random.nextBoolean() ? "%05d" : "%d.00", key);
        case TWO_DATE_TYPES ->
            FIRST_DAY
                .plusDays(key)
                .format(DateTimeFormatter.ofPattern(onLeft ? "uuuu-MM-dd" : "M/d/uuuu"));
      };
    }
  }

  /** A key that is null is empty in the file. */
  private record Row(@Nullable Integer key, @Nullable Integer secondKey, int padding) {}

  static Stream<Arguments> shapes() {
    return Stream.of(KeyType.values())
        .flatMap(type -> Stream.of(Arguments.of(type, false), Arguments.of(type, true)));
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void agreesInEveryKindOfJoin(KeyType type, boolean twoKeys) throws SQLException {
    var random = new Random(type.name().hashCode() + (twoKeys ? 1 : 0));
    var jobs = new Jobs(folder);
    try (Connection sqlite = DriverManager.getConnection("jdbc:sqlite::memory:")) {
      for (String side : List.of("l", "r")) {
        List<Row> rows = rows(random, twoKeys, side.equals("l"));
        jobs.file(side + ".txt", text(rows, type, side.equals("l"), random));
        load(sqlite, side, rows, type);
      }
      for (Kind kind : Kind.values()) {
        List<String> expected = answer(sqlite, kind.query());
        String script =
            SCRIPT.formatted(type.left, type.right, kind.words, twoKeys ? "AND r.k2 = l.k2" : "");
        assertThat(expected).hasSizeGreaterThan(50);
        for (long memory : MEMORIES) {
          List<String> joined = jobs.memory(memory).threads(random.nextInt(1, 5)).run(script);
          assertThat(joined).as("%s in %d bytes", kind, memory).isEqualTo(expected);
        }
      }
    }
  }

  /** Each side has a hot key of a megabyte with a few partners, and one with none. */
  private static List<Row> rows(Random random, boolean twoKeys, boolean left) {
    var rows = new ArrayList<Row>();
    for (int i = 0; i < 1500; i++) {
      Integer key = random.nextInt(30) == 0 ? null : random.nextInt(-100, 500) * 2;
      Integer second =
          !twoKeys ? Integer.valueOf(0) : random.nextInt(10) == 0 ? null : random.nextInt(9, 12);
      rows.add(new Row(key, second, random.nextInt(1, 200)));
    }
    int hot = left ? 101 : 301;
    for (int i = 0; i < 250; i++) {
      rows.add(new Row(hot, 0, random.nextInt(3000, 5000)));
      rows.add(new Row(hot + 50, 0, random.nextInt(3000, 5000)));
    }
    rows.addAll(Collections.nCopies(3, new Row(left ? 301 : 101, 0, 1)));
    Collections.shuffle(rows, random);
    return rows;
  }

  private static String text(List<Row> rows, KeyType type, boolean left, Random random) {
    var text = new StringBuilder();
    for (int id = 0; id < rows.size(); id++) {
      Row row = rows.get(id);
      text.append(id)
          .append('|')
          .append(row.key() == null ? "" : type.spelling(row.key(), left, random));
      text.append('|').append(Objects.toString(row.secondKey(), "")).append('|');
      text.repeat('x', row.padding()).append('\n');
    }
    return text.toString();
  }

  private static void load(Connection sqlite, String table, List<Row> rows, KeyType type)
      throws SQLException {
    try (Statement statement = sqlite.createStatement()) {
      statement.execute("CREATE TABLE " + table + " (id, k, k2, pad, UNIQUE (k, k2, id))");
    }
    try (PreparedStatement insert =
        sqlite.prepareStatement("INSERT INTO " + table + " VALUES (?, ?, ?, ?)")) {
      for (int id = 0; id < rows.size(); id++) {
        Row row = rows.get(id);
        insert.setInt(1, id);
        insert.setObject(2, row.key() == null ? null : type.value(row.key()));
        insert.setObject(3, row.secondKey());
        insert.setInt(4, row.padding());
        insert.execute();
      }
    }
  }

  private static List<String> answer(Connection sqlite, String query) throws SQLException {
    var lines = new ArrayList<String>();
    try (Statement statement = sqlite.createStatement();
        ResultSet result = statement.executeQuery(query)) {
      while (result.next()) {
        lines.add(result.getString(1));
      }
    }
    return lines;
  }
}
