package org.sluice.jobs.set;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.jobs.Jobs;

/** What a lookup gives in any database, both from a loaded table and from batches of its keys. */
abstract class LookupContract {
  /** So many rows of {@link #FILLER} do not fit in {@link #LITTLE_MEMORY}. */
  private static final int FILLER_ROWS = 3000;

  private static final String FILLER = "f".repeat(500);
  private static final long LITTLE_MEMORY = 1 << 20;

  @TempDir Path folder;
  Jobs jobs;

  /** The types of key columns. Text has a collation that takes unequal values for equal. */
  enum Key {
    TEXT,
    PADDED,
    WHOLE,
    DECIMAL,
    DATE,
    TIMESTAMP
  }

  /** Makes an empty database, and returns its URL. */
  abstract String connect();

  /** Makes the table t, with no primary key: the columns k and j, and the texts v and w. */
  abstract void create(Key k, Key j, List<List<@Nullable String>> rows);

  @BeforeEach
  void open() {
    jobs = new Jobs(folder).variable("SLUICE_DSN_DB", connect());
  }

  @Test
  void textMatchesExactlyWhateverTheCollation() {
    table(
        Key.TEXT,
        "resume|1|plain",
        "RESUME|1|upper",
        "résumé|1|accents",
        "a |1|blank",
        "|1|empty",
        "null|1|null",
        "O'Neil|1|quote");

    assertThat(
            lookUp(
                "",
                "[k] LOOKUP=\"k,v\"",
                "resume",
                "Resume",
                "résumé",
                "a",
                "a ",
                "\"\"",
                "",
                "O'Neil",
                "a\0",
                "%"))
        .containsExactly("plain", "?", "accents", "?", "blank", "empty", "?", "quote", "?", "?");
  }

  @Test
  void wholeNumbersMatchByValue() {
    table(Key.WHOLE, "7|1|seven", "0|1|zero", "-1200|1|debt");

    assertThat(
            lookUp(
                "", "[k] LOOKUP=\"k,v\"", "007", "7.0", "7.5", "7x", "x", "-0", "-1,200", "1e30"))
        .containsExactly("seven", "seven", "?", "?", "?", "zero", "debt", "?");
  }

  @Test
  void decimalsMatchByValue() {
    table(Key.DECIMAL, "1.50|1|half", "100.00|1|round");

    assertThat(lookUp(", CURRENCY", "[k] LOOKUP=\"k,v\"", "$1.5", "100", "1.501"))
        .containsExactly("half", "round", "?");
  }

  @Test
  void datesMatchInTheSpellingOfTheKeysType() {
    table(Key.DATE, "2021-03-09|1|march", "2021-09-03|1|september");

    assertThat(lookUp(", AMERICAN_DATE", "[k] LOOKUP=\"k,v\"", "3/9/2021", "3/10/2021"))
        .containsExactly("march", "?");
    assertThat(lookUp("", "[k] LOOKUP=\"k,v\"", "2021-9-3", "2021-09-03 00:00:01", "soon"))
        .containsExactly("september", "?", "?");
  }

  @Test
  void timestampsMatchByValue() {
    table(Key.TIMESTAMP, "2021-03-09 14:05:09.5|1|afternoon", "2021-03-09 00:00:00|1|midnight");

    assertThat(
            lookUp(
                "",
                "[k] LOOKUP=\"k,v\"",
                "2021-03-09T14:05:09.500",
                "2021-03-09",
                "2021-03-09 14:05:09"))
        .containsExactly("afternoon", "midnight", "?");
  }

  @Test
  void severalKeysMustAllMatchAndANullValueIsNoMiss() {
    table(Key.TEXT, "a|1|a1", "a|2|a2", "b|1|null");

    assertThat(lookUp("", "[k, j] LOOKUP=\"k,j,v\"", "a|02", "b|2", "b|1", "a|"))
        .containsExactly("a2", "?", "", "?");
  }

  @Test
  void aSearchComparesByTheColumnsType() {
    table(Key.TEXT, "a|100|hundred", "a|9|nine", "A|50|other", "a|10|ten");

    assertThat(lookUp("", "[k, j] LOOKUP=\"k,j,v\" SEARCH=LE", "a|8", "a|60", "a|100", "b|60"))
        .containsExactly("?", "ten", "hundred", "?");
  }

  @Test
  void matchesComeInTheOrderOfTheirValuesNotOfTheServer() {
    table(Key.TEXT, "a|1|b", "a|2|C", "a|3|a");

    assertThat(lookUp("", "[k] LOOKUP=\"k,v\" SELECT=ALL", "a", "a", "a", "a"))
        .containsExactly("C", "a", "b", "C");
  }

  @Test
  void rowFieldsShareARow() {
    create(Key.TEXT, Key.WHOLE, List.of(List.of("a", "1", "x", "X"), List.of("b", "2", "y", "Y")));
    String set = "SET=\"t;DSN=db;\" SELECT=ROW LOOKUP=";

    assertThat(
            jobs.run(
                DrawsTest.generate(
                    50, "/FIELD=(v, " + set + "\"v\") /FIELD=(w, " + set + "\"w\")")))
        .containsOnly("x|X", "y|Y");
  }

  @Test
  void anEmptyTableIsAnError() {
    create(Key.TEXT, Key.WHOLE, List.of());

    assertThat(jobs.failure(DrawsTest.generate(1, "/FIELD=(v, SET=\"t;DSN=db;\" LOOKUP=\"v\")")))
        .contains("t: the set has no entries");
  }

  /** Each row is {@code k|j|v}. Filler rows follow them, with a k that no test looks up. */
  void table(Key type, String... rows) {
    var all = new ArrayList<List<@Nullable String>>();
    for (String row : rows) {
      all.add(
          Arrays.stream((row + "|w").split("\\|", -1))
              .map(cell -> cell.equals("null") ? null : cell)
              .toList());
    }
    String key = type == Key.DATE || type == Key.TIMESTAMP ? "1999-01-01" : "999";
    all.addAll(Collections.nCopies(FILLER_ROWS, List.of(key, "0", FILLER, "w")));
    create(type, Key.WHOLE, all);
  }

  /** The values for some records {@code k|j}, which must be the same loaded and in batches. */
  List<String> lookUp(String type, String parts, String... records) {
    jobs.file("in.txt", Stream.of(records).map(record -> record + "|\n").collect(joining()));
    String script =
        """
        /INFILE=in.txt /FIELD=(k, POS=1, SEP="|", FRAME='"'%s) /FIELD=(j, POS=2, SEP="|", WHOLE) /REPORT
        /OUTFILE=stdout /FIELD=(v, SET="t;DSN=db;" DEFAULT="?" %s)
        """
            .formatted(type, parts);
    List<String> loaded = jobs.memory(64 << 20).run(script);
    assertThat(jobs.notes()).noneMatch(note -> note.contains("did not fit"));
    assertThat(jobs.memory(LITTLE_MEMORY).run(script)).as("in batches").isEqualTo(loaded);
    assertThat(jobs.notes())
        .contains("t did not fit in --memory, and its keys were fetched in batches");
    return loaded;
  }
}
