package org.sluice.jobs.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.jobs.Jobs;

/** Regular expressions at the edges of what their library does. */
class RegexTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"x*, -a-😀-b-", "b*, -a-😀--", "\\b|\\W, -a-😀-b-", "^a, -😀b"})
  void anEmptyMatchSplitsNoCharacter(String regex, String expected) {
    assertThat(replaced(regex)).containsExactly(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x{1000}y{1000}",
        "(x{10}){100}",
        "(x{900})(y){900}",
        "([{900}]\\){900}){1}",
        "(x\\Q{900}\\E){900}",
        "(\\x{1000}){900}"
      })
  void onlyRepeatsWithinRepeatsMultiply(String regex) {
    assertThat(replaced(regex)).containsExactly("a😀b");
  }

  private List<String> replaced(String regex) {
    return new Jobs(folder)
        .file("in.txt", "a😀b\n")
        .run(
            "/INFILE=in.txt /FIELD=(a) /OUTFILE=stdout /FIELD=(b=regex_replace(a, \""
                + regex
                + "\", \"-\"))");
  }
}
