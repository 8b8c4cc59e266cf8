package org.sluice.lang.leak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluice.lang.Scripts.problem;
import static org.sluice.lang.Scripts.problems;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.plan.Field;
import org.sluice.lang.Scripts;

class LeakTest {
  private static final String PEOPLE =
      "/INFILE=in /FIELD=(ssn, POS=1, SEP='|', PERSONAL) /FIELD=(vip, POS=2, SEP='|')\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "/OUTFILE=o",
        "/OUTFILE=o /PROCESS=CSV",
        "/OUTFILE=o /FIELD=(ssn)",
        "/OUTFILE=o /FIELD=(x=in.ssn + 0)",
        "/OUTFILE=o /FIELD=(format_strings('%s%s', vip, ssn))",
        "/OUTFILE=o /FIELD=(x, IF vip EQ 'y' THEN replace_chars(ssn) ELSE ssn)",
        "/OUTFILE=o /FIELD=(x=ssn, CLEAR) /FIELD=(y=x)",
        "/OUTFILE=o /FIELD=(x=ssn, CLEAR) /OUTFILE=p /FIELD=(x)",
        "/FIELD=(x=trim(ssn), CLEAR) /OUTFILE=o /FIELD=(x)",
        "/FIELD=(ssn=replace_chars(ssn)) /OUTFILE=o /WARNINGSOFF",
        "/INREC /FIELD=(x=ssn) /OUTFILE=o /FIELD=(x)",
        "/INREC /FIELD=(ssn) /OUTFILE=o",
        "/INFILE=more /FIELD=(ssn) /OUTFILE=o /FIELD=(ssn)"
      })
  void anUnprotectedPathIsAnError(String rest) {
    assertThat(problem(PEOPLE + rest)).startsWith("personal field ssn reaches the target");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/SORT /KEY=ssn /OUTFILE=o /FIELD=(vip) /OMIT WHERE ssn EQ '1'",
        "/OUTFILE=o /FIELD=(ssn, CLEAR)",
        "/OUTFILE=o /FIELD=(x=trim(replace_chars(trim(ssn))))",
        "/OUTFILE=o /FIELD=(x, IF isempty(ssn) THEN 'none' ELSE vip)",
        "/INREC /FIELD=(ssn=replace_chars(ssn)) /OUTFILE=o"
      })
  void aProtectedOrClearedValueIsNoLeak(String rest) {
    assertThat(problems(PEOPLE + rest)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"/FIELD=(a, SIZE=2, PERSONAL)", "/FIELD=(a, SIZE=2) /FIELD=(b=a, PERSONAL)"})
  void theErrorSaysWhenAFieldOnlyOverlapsAPersonalOne(String marked) {
    assertThat(problem("/INFILE=in " + marked + " /FIELD=(line, POS=1) /OUTFILE=o /FIELD=(line)"))
        .contains("unprotected: line overlaps a personal field;");
  }

  @Test
  void theErrorNamesThePath() {
    assertThat(problem(PEOPLE + "/INREC /FIELD=(t=trim(ssn)) /OUTFILE=o /FIELD=(shown=toupper(t))"))
        .isEqualTo(
            "personal field ssn reaches the target unprotected"
                + " (ssn -> trim() -> t -> toupper() -> shown); protect it, or mark shown CLEAR");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          POS=5, SIZE=4; POS=8, SIZE=1; true
          POS=5, SIZE=4; POS=1; true
          POS=5, SIZE=4; POS=9; false
          POS=5, SIZE=4; POS=1, SIZE=4; false
          POS=2, SEP=','; POS=2, SEP=','; true
          POS=2, SEP=','; POS=1, SEP=','; false
          POS=2, SEP=','; POS=1, SEP='|'; true
          POS=2, SEP=','; POS=1, SIZE=80; true
          """)
  void aFieldThatOverlapsAPersonalOneIsPersonal(String marked, String other, boolean leaks) {
    String script = "/INFILE=in /FIELD=(x, %s) /FIELD=(ssn, %s, PERSONAL) /OUTFILE=o /FIELD=(x)";

    assertThat(Scripts.compile(script.formatted(other, marked)).hasErrors()).isEqualTo(leaks);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/FIELD_PREDICATE=(PERSONAL, POS=9) /FIELD=(p) /OUTFILE=o /FIELD=(p)",
        "/FIELD=(p=trim(a), PERSONAL) /OUTFILE=o /FIELD=(p)",
        "/FIELD=(p=trim(a)) /INREC /FIELD=(a, PERSONAL) /FIELD=(p) /OUTFILE=o /FIELD=(p)",
        "/OUTFILE=o /FIELD=(a, PERSONAL)",
        "/FIELD=(line, POS=1) /INREC /FIELD=(a, PERSONAL) /FIELD=(line) /OUTFILE=o /FIELD=(line)",
        "/INFILE=b /FIELD=(a) /INREC /FIELD=(a, PERSONAL) /FIELD=(x=b.a) /OUTFILE=o /FIELD=(x)",
        "/INFILE=b /FIELD=(a, SIZE=3) /OUTFILE=o /OUTFILE=p /FIELD=(a, PERSONAL, CLEAR)",
        "/INREC /FIELD=(x=a) /FIELD=(y=a) /OUTFILE=o /FIELD=(x, PERSONAL, CLEAR) /FIELD=(y)",
        "/OUTFILE=o /FIELD=(a) /OUTFILE=p /FIELD=(a, PERSONAL, CLEAR)"
      })
  void theMarkIsGuardedWhereverItStands(String rest) {
    assertThat(problem("/INFILE=in /FIELD=(a, SIZE=3) " + rest)).startsWith("personal field");
  }

  @Test
  void aRejectFileBesideSensitiveFieldsGetsAWarning() {
    String masked = "/INFILE=in /REJECT=bad /FIELD=(a) /OUTFILE=o /FIELD=(m=replace_chars(a))";

    assertThat(problem(masked)).contains("clear values");
    assertThat(problems(masked.replace("replace_chars", "trim"))).isEmpty();
  }

  @Test
  void theMarkOnACopyReachesThePlanOfItsOriginal() {
    String script =
        "/INFILE=in /FIELD=(a, SIZE=3) /FIELD=(b) /OUTFILE=o /FIELD=(a, PERSONAL, CLEAR)";

    assertThat(Scripts.plan(script).inputs().getFirst().fields())
        .extracting(Field::personal)
        .containsExactly(true, false);
  }
}
