package org.sluice.lang.leak;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Fix;
import org.sluice.lang.diagnostic.TextEdit;

/** The quick fixes for fields that cannot hold masked text. */
class LeakFixesTest {
  private static final String START =
      """
      /INFILE=in /PROCESS=CSV /FIELD=(pay, NUMERIC, PERSONAL) /FIELD=(born, ISO_DATE, PERSONAL)
      /FIELD=(seen, ISO_TIMESTAMP, PERSONAL) /FIELD=(woke, ISO_TIME, PERSONAL)
      /OUTFILE=o\s""";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          /FIELD=(pay) => /FIELD=(MASK_pay=replace_chars(pay))
          /FIELD=(pay, PRECISION=2) => /FIELD=(MASK_pay=numeric_variance(pay, "PERCENT", 10), PRECISION=2)
          /FIELD=(x=pay * 12) => /FIELD=(x=numeric_variance(pay, "PERCENT", 10) * 12)
          /FIELD=(born, EUROPEAN_DATE) => /FIELD=(MASK_born=date_variance(born, "DAYS", 30), EUROPEAN_DATE)
          /FIELD=(seen, FORMAT="%F %R") => /FIELD=(MASK_seen=date_variance(seen, "DAYS", 30), FORMAT="%F %R")
          /FIELD=(x=born + 1) => /FIELD=(x=date_variance(born, "DAYS", 30) + 1)
          /FIELD=(x) /SUM x FROM pay => /FIELD=(x) /SUM x FROM numeric_variance(pay, "PERCENT", 10)
          /FIELD=(x) /MAX x FROM born => /FIELD=(x) /MAX x FROM date_variance(born, "DAYS", 30)
          /FIELD=(woke, AMERICAN_TIME) => /FIELD=(woke, AMERICAN_TIME, CLEAR)
          /SEED=shown /FIELD=(x=pay * 12) => /SEED=shown /FIELD=(x=pay * 12, CLEAR)
          """)
  void theFirstFixMendsTheScript(String leaking, String mended) {
    String fixed = TextEdit.apply(START + leaking, fixes(leaking).getFirst().edits());

    assertThat(fixed).isEqualTo(START + mended);
    assertThat(diagnostics(fixed)).isEmpty();
  }

  @Test
  void writingInTheClearComesLast() {
    assertThat(fixes("/FIELD=(pay, CURRENCY)"))
        .extracting(Fix::label)
        .containsExactly("Vary pay with numeric_variance", "Write pay in the clear");
  }

  private static List<Fix> fixes(String leaking) {
    List<Diagnostic> found = diagnostics(START + leaking);
    assertThat(found).hasSize(1);
    return found.getFirst().fixes();
  }

  private static List<Diagnostic> diagnostics(String script) {
    return new JobCompiler(Mode.RUN).compile(Path.of("job.scl"), script).diagnostics();
  }
}
