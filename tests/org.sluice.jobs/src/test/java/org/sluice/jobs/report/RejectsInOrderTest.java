package org.sluice.jobs.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.jobs.Jobs;

class RejectsInOrderTest {
  private static final String SECTIONS =
      """
      /INFILE=in /FIELD_PREDICATE=(SEP=",", POS=1) /FIELD=(id) /FIELD=(shop) /FIELD=(x, NUMERIC)
        /REJECT=bad
      /REPORT
      /OUTFILE=stdout /FIELD_PREDICATE=(SEP="|", POS=1) /FIELD=(id)
      """;

  @TempDir Path folder;

  /** Each script reads x of record 2, and of record 4 only if record 2 counts. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "/FIELD=(v, IF mod(SEQUENCER, 2) EQ 0 THEN x * 2 ELSE 0)",
        "/FIELD=(n=SEQUENCER) /FIELD=(odd=mod(n, 2)) /FIELD=(v, IF odd EQ 0 THEN x * 2 ELSE 0)",
        "/FIELD=(v, IF mod(SEQUENCER, 2) EQ 1 OR x GT 0 THEN 1 ELSE 0)",
        "/FIELD=(n) /COUNT n RUNNING /FIELD=(v, IF mod(n, 2) EQ 0 THEN x * 2 ELSE 0)",
        "/FIELD=(s) /SUM s FROM x WHERE mod(SEQUENCER, 2) EQ 0 RUNNING",
        "/FIELD=(t, SET=turns.set [shop] SELECT=ALL) /FIELD=(v=coalesce(t, x * 2))"
      })
  void aBadValueIsNoFaultWhereTheRecordsTrueNumberLeavesItUnread(String fields) {
    var jobs =
        new Jobs(folder)
            .file("in", "1,a,5\n2,a,oops\n3,a,5\n4,a,oops\n")
            .file("turns.set", "a\t1\na\t\n");

    assertThat(jobs.run(SECTIONS + fields))
        .map(line -> line.charAt(0))
        .containsExactly('1', '3', '4');
    assertThat(jobs.read("bad")).isEqualTo("2,a,oops\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/FIELD=(v, IF shop THEN x * 2 ELSE 0)",
        "/FIELD=(new, IF shop THEN 1 ELSE 0) /INCLUDE WHERE new EQ 0 OR x GT 0"
      })
  void norWhereOnlyARejectedRecordMakesForAChange(String fields) {
    var jobs = new Jobs(folder).file("in", "1,a,5\n2,b,oops\n3,a,oops\n");

    assertThat(jobs.run(SECTIONS + fields)).map(line -> line.charAt(0)).containsExactly('1', '3');
    assertThat(jobs.read("bad")).isEqualTo("2,b,oops\n");
  }
}
