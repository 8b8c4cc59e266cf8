package org.sluice.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Joins whose keys, hot and empty ones too, are spread over many ranges. */
class JoinsTest {
  private Twins twins;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    twins = new Twins(folder);
    twins.file("a.txt", new Sales(1, 400).lines());
    twins.file("b.txt", new Sales(2, 25).lines().replace("Bern", "Graz"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "INNER a b WHERE a.city EQ b.city",
        "FULL_OUTER a b WHERE a.city EQ b.city",
        "FULL_OUTER b a WHERE a.city EQ b.city",
        "FULL_OUTER ONLY a b WHERE a.city EQ b.city",
        "LEFT_OUTER a b WHERE a.city EQ b.city AND a.qty EQ b.qty",
        "RIGHT_OUTER a b WHERE a.id EQ b.id",
        "UNORDERED a b"
      })
  void pairsAsOneMachineDoes(String join) throws IOException {
    twins.succeedAlike(script("", join, "/FIELD=(SEQUENCER) /FIELD=(a.id) /FIELD=(b.id)"), 900);
  }

  @Test
  void rejectsARecordOnceHoweverManyPairsItIsIn() throws IOException {
    twins.file("b.txt", "1,Oslo,oops,x\n2,Oslo,2,y\n3,Lima,3,z\n");

    Site.Outcome outcome =
        twins.succeedAlike(
            script("/REJECT=bad", "INNER a b WHERE a.city EQ b.city", "/FIELD=(twice=b.qty * 2)"),
            900);

    assertThat(outcome.files()).containsEntry("bad", "1,Oslo,oops,x\n");
  }

  @Test
  void spreadsAHotKeyOverManyParts() throws IOException {
    twins.file("a.txt", "1,Oslo,1,x\n".repeat(600));

    twins.succeedAlike(script("", "INNER a b WHERE a.city EQ b.city", "/FIELD=(b.id)"), 900);

    assertThat(twins.partsOf("out")).hasSizeGreaterThan(5);
  }

  private static String script(String rules, String join, String layout) {
    return "/INFILE=a.txt\n%s/INFILE=b.txt %s\n%s/JOIN %s\n/OUTFILE=out/ /PROCESS=CSV %s"
        .formatted(Sales.FIELDS, rules, Sales.FIELDS, join, layout);
  }
}
