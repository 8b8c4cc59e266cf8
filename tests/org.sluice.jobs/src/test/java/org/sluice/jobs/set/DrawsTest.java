package org.sluice.jobs.set;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.jobs.Jobs;

/** What a {@code SET} field takes from a file or from the script. */
class DrawsTest {
  private static final String KEYS =
      "/INFILE=keys.txt /FIELD=(k, POS=1, SEP=\",\") /REPORT /OUTFILE=stdout ";

  @TempDir Path folder;
  private Jobs jobs;

  @BeforeEach
  void writeSets() {
    jobs =
        new Jobs(folder)
            .file("towns.set", "N\tAlby\nS\tDunn\nN\tByrn\n")
            .file("steps.set", "10\tten\n9\tnine\n100\thundred\n10.0\tten again\n")
            .file("keys.txt", "N\nS\nN\nW\nN\nS\n");
  }

  @ParameterizedTest
  @CsvSource({
    "ALL, Alby Dunn Byrn ? Alby Dunn",
    "ONCE, Alby Dunn Byrn ?  ",
    "SUFFIX, Alby Dunn Byrn ? Alby1 Dunn1",
    "FIRST, Alby Dunn Alby ? Alby Dunn",
    "LAST, Byrn Dunn Byrn ? Byrn Dunn"
  })
  void turnsAreCountedForEachKey(String selection, String values) {
    List<String> lines =
        jobs.run(KEYS + "/FIELD=(t, SET=towns.set [k] DEFAULT=\"?\" SELECT=" + selection + ")");

    assertThat(String.join(" ", lines).strip()).isEqualTo(values);
    assertThat(jobs.notes()).contains("field t: no match in towns.set (1 value)");
  }

  @ParameterizedTest
  @CsvSource({
    "EQ, ?|nine|ten|?|?",
    "LT, ?|?|nine|ten|hundred",
    "LE, ?|nine|ten|ten|hundred",
    "GT, nine|ten|hundred|hundred|?",
    "GE, nine|nine|ten|hundred|?"
  })
  void aSearchComparesByTheKeysType(String relation, String values) {
    jobs.file("keys.txt", "8\n09\n10\n50\n101\n");

    assertThat(
            jobs.run(
                "/INFILE=keys.txt /FIELD=(k, NUMERIC) /REPORT /OUTFILE=stdout"
                    + " /FIELD=(v, SET=steps.set [k] DEFAULT=\"?\" SELECT=FIRST SEARCH="
                    + relation
                    + ")"))
        .containsExactly(values.split("\\|"));
  }

  @Test
  void aSearchDrawsAmongAllTheNearestEntries() {
    jobs.file("keys.txt", "50\n11\n9\n\n12\n");

    assertThat(
            jobs.run(
                "/INFILE=keys.txt /FIELD=(k, NUMERIC) /REPORT /OUTFILE=stdout"
                    + " /FIELD=(v, SET=steps.set [k] DEFAULT=\"?\" SELECT=ALL SEARCH=LE)"))
        .containsExactly("ten", "ten again", "nine", "?", "ten");
  }

  @Test
  void onlyTheCommentsAtTheTopAndEmptyLinesAreNoEntries() {
    jobs.file("a.set", "\uFEFF# one\r\n\r\n# two\r\nred\r\n\r\n#1\r\n blue");

    assertThat(jobs.run(generate(4, "/FIELD=(c, SET=a.set SELECT=ALL)")))
        .containsExactly("red", "#1", " blue", "red");
  }

  @Test
  void linesMayEndInBareCarriageReturns() {
    jobs.file("a.set", "# one\rred\r\rblue\r");

    assertThat(jobs.run(generate(3, "/FIELD=(c, SET=a.set SELECT=ALL)")))
        .containsExactly("red", "blue", "red");
  }

  @Test
  void theOlderFormsTakeTheColumnOfRow() {
    jobs.file("a.set", "x\ty\tz\n");
    String fields =
        """
        /FIELD=(a, SET ROW[3] = a.set) /FIELD=(b, SET=row[2] "a.set")
        /FIELD=(c, SET ROW[3]=a.set ["x"])
        """;

    assertThat(jobs.run(generate(1, fields))).containsExactly("z|y|z");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          SET={"a,b"} => , => "a,b"
          SET={'a"b'} => , => "a""b"
          SET={"a\\rb"} => , => `"a\rb"`
          SET={""} => , => ""
          SET={[1.5,1.5]} => . => "1.5"
          SET={[2020-01-01,2020-01-01]} => - => "2020-01-01"
          """)
  void aDrawnValueIsQuotedWhereCsvNeedsIt(String set, String separator, String cell) {
    jobs.run(
        generate(2, "/FIELD=(v, " + set + ")")
            + " /OUTFILE=out.csv /PROCESS=CSV /FIELD=(v, SEP=\""
            + separator
            + "\")");

    assertThat(jobs.read("out.csv"))
        .isEqualToNormalizingNewlines("v\n" + cell + "\n" + cell + "\n");
  }

  @Test
  void aDrawnValueThatHoldsTheSeparatorIsRefused() {
    assertThat(
            jobs.failure(
                generate(1, "/FIELD=(v, SET={\"a|b\"}) /FIELD=(w, SET={c})")
                    + " /OUTFILE=stdout /FIELD=(v, SEP=\"|\") /FIELD=(w, SEP=\"|\")"))
        .contains("holds the separator");
  }

  @Test
  void anEmptyColumnIsNullAndMatchesANullKey() {
    jobs.file("a.set", "\tnobody\nx\t\n").file("keys.txt", "\nx\n");

    assertThat(
            jobs.run(
                "/INFILE=keys.txt /FIELD=(k) /FIELD=(v, SET=a.set [k] DEFAULT=\"?\") /REPORT"
                    + " /OUTFILE=stdout /NULL_STR=null /FIELD=(v)"))
        .containsExactly("nobody", "null");
  }

  @Test
  void theColumnsOfAnEntryMayBeThoseOfTheOutput() {
    assertThat(
            jobs.run(
                generate(
                    1,
                    "/FIELD=(n, ROWID=\"1\", SEP=\"\\t\") /FIELD=(t, SEP=\"\\t\", SET FIRST=towns.set)")))
        .containsExactly("1\tN\tAlby");
  }

  @Test
  void aTypedFieldSpellsAnEntryInItsOwnWay() {
    String fields =
        """
        /FIELD=(a, SET={2021-03-09}, AMERICAN_DATE) /FIELD=(b, SET={"$1,200", 3} SELECT=ALL, CURRENCY)
        /FIELD=(c, SET={1.256}, PRECISION=2) /FIELD=(d, SET={007}) /FIELD=(e, SET={"[1,9]"})
        /FIELD=(f, SET=towns.set ["W"] DEFAULT=-1, WHOLE) /FIELD=(g, SET={[3/9/2021,3/9/2021]}, AMERICAN_DATE)
        """;

    assertThat(jobs.run(generate(2, fields)))
        .containsExactly(
            "03/09/2021|$1,200.00|1.26|007|[1,9]|-1|03/09/2021",
            "03/09/2021|$3.00|1.26|007|[1,9]|-1|03/09/2021");
  }

  @Test
  void theLastPermutedFieldVariesFastestAndOthersDoNotCount() {
    String fields =
        "/FIELD=(a, SET={1,2} SELECT=PERMUTE) /FIELD=(x, SET={p,q,r} SELECT=ALL)"
            + " /FIELD=(b, SET={1,2} SELECT=PERMUTE) /FIELD=(c, SET={1,2} SELECT=PERMUTE)";

    assertThat(jobs.run(generate(9, fields)))
        .containsExactly(
            "1|p|1|1", "1|q|1|2", "1|r|2|1", "1|p|2|2", "2|q|1|1", "2|r|1|2", "2|p|2|1", "2|q|2|2",
            "1|r|1|1");
  }

  @Test
  void aPredicateMayHoldTheSet() {
    assertThat(
            jobs.run(
                "/INFILE=x /PROCESS=RANDOM /INCOLLECT=1 /FIELD_PREDICATE=(SEP=\",\", SET={a})"
                    + " /FIELD=(p) /FIELD=(q, SET={b}) /FIELD=(r) /REPORT"))
        .containsExactly("a,b,a");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          `# c\\na\\tb\\n\\nc\\n` => [k] => bad.set:4: has 1 column, but the set's first entry has 2
          `# nothing\\n` => [k] => bad.set: the set has no entries
          `# c\\na\\tb\\n` => [k, k] => bad.set:2: has 2 columns, but the SET with 2 keys at
          `a,b\\n` => [k] => columns are parted by tabs
          `a\\tb\\n` => SELECT=ROW[3] => bad.set:1: has 2 columns, but ROW[3] at
          `1\\ta\\nsecret\\tb\\n` => [1] SEARCH=LE => bad.set:2: the value is not a number
          `[1,2]\\n[9,1]\\n` => SELECT=ANY => bad.set:2: the value is a range that holds no value
          """)
  void aBadSetStopsTheJobBeforeItsTargetIsOpened(String lines, String parts, String message) {
    jobs.file("bad.set", lines.translateEscapes());

    assertThat(
            jobs.failure(
                KEYS.replace("stdout", "\"t;DSN=nowhere;\"")
                    + "/FIELD=(v, SET=bad.set "
                    + parts
                    + ")"))
        .contains(message);
  }

  @Test
  void aMissingSetIsNamedWithItsPlaceInTheScript() {
    assertThat(jobs.failure(KEYS + "\n/FIELD=(v, SET=gone.set)"))
        .endsWith("job.scl:2:12: gone.set: cannot read: no such file or folder");
  }

  @Test
  void aRejectFileCannotReplaceASet() {
    assertThat(jobs.failure(KEYS + "/REJECT=towns.set /FIELD=(v, SET=towns.set [k])"))
        .contains("towns.set cannot be both a reject file and a set");
  }

  static String generate(int records, String fields) {
    return "/SEED=test /INFILE=x /PROCESS=RANDOM /INCOLLECT=%d /FIELD_PREDICATE=(SEP=\"|\", POS=1) %s /REPORT"
        .formatted(records, fields);
  }
}
