package org.sluice.jobs.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.function.Regexes;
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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(?i)ᲀ",
        "(?i:a\\x{1C88})",
        "(?si)[\\x{100}-\\x{FFFF}]",
        "(?i)[^а-ⴀ]",
        "(?i)[--ⴀ]",
        "(?i)[c-ⴀ",
        "(?i)[\\x80-\\x{10FFFF}]",
        "(?i)[\\200-\\x{10FFFF}]",
        "(?i)\\Qa-ᲀ\\E"
      })
  @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aLetterWhoseCasesNeverEndIsRefused(String regex) {
    assertThatThrownBy(() -> Regexes.compile(regex, 0)).hasMessageContaining("U+1C80");
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void theCaseOfEveryOtherLetterCanBeIgnored() {
    String others = "[B-\\x{1C7F}\\x{1C89}-\\x{10FFFF}]";

    assertThat(Regexes.compile("(?i)" + others + "+", 0).matches("aЖ😀")).isTrue();
    assertThat(Regexes.compile("(?i)[\\x20-\\x{10FFFF}]", 0).matches("ᲀ")).isTrue();
    assertThat(Regexes.compile("[а-ⴀ]", 0).matches("ᲀ")).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"(a?), 1250", "(), 1666", "a?, 4999", "a+b|, 2499"})
  void theLargestExpressionsMatchOnASmallStack(String part, int times) throws Exception {
    var matched = new FutureTask<>(() -> Regexes.compile(part.repeat(times), 0).matches(""));
    Thread.ofPlatform().stackSize(1 << 20).start(matched);

    assertThat(matched.get()).isTrue();
    assertThatThrownBy(() -> Regexes.compile(part.repeat(times + 2), 0))
        .hasMessageContaining("5,000");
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
