package org.sluice.jobs.protection;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskTest {
  private final Calls calls;

  MaskTest(@TempDir Path folder) {
    calls = new Calls(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          mask(v, '•', 'ALL', 2); Zoë😀; ••••
          mask(v, '*', 'keep_first', 4); Zoë😀; ****
          mask(v, '*', 'KEEP_LAST', 3); Zoë😀; *oë😀
          mask(v, '*', 'KEEP_LAST'); Zoë; ***
          mask(v, '', 'KEEP_LAST', 4); 4111-9876; 9876
          mask(v, '*', 'KEEP_FIRST', 2, 'KEEP_FORMAT'); (И-в) ано; (И-в) ***
          mask(v, '*', 'KEEP_FIRST', 2, 'KEEP_FORMAT'); (a-b); (*-*)
          mask(v, '*', 'ALL', 0, 'KEEP_FORMAT'); सीता ①; **** *
          mask(v, '*', 'ALL', 0, 'KEEP_FORMAT'); Ⓙⓞ-⼭⠚; **-**
          mask(v, '*', 'KEEP_FIRST', 3); `Li    `; ******
          mask(v, '*', 'KEEP_FIRST', 3); `Lina  `; Lin***
          mask(v, '*', 'KEEP_LAST', 4); `  1234`; ******
          mask_email(v, '*', 'KEEP_LAST', 2); ` al@b.c`; ***@*.*
          mask_email(v, '*', 'KEEP_LAST', 2); zoë@例え.jp; *oë@**.**
          mask_email(v, '*', 'KEEP_FIRST', 2); al@ex.org; **@**.***
          mask_email(v, '*', 'KEEP_FIRST', 2); ida@; ****
          mask_email(v, '*', 'KEEP_FIRST', 2); @ex.org; *******
          mask_email(v, '*', 'KEEP_FIRST', 2); ida@a@b.c; *********
          mask_email(v, '*', 'KEEP_FIRST', 2); see me@x.y; **********
          generalize(v, '[0,18)=minor', '[18,)=adult'); 17.99; minor
          generalize(v, '[0,18)=minor', '[18,)=adult'); 18; adult
          generalize(v, '(0,9]=a=b', '[0,99]=later'); 9; a=b
          generalize(v, '(0,9]=low', '(unknown)'); 0; (unknown)
          isnull(generalize(v, '(0,9]=low')); -1; true
          generalize(v, '[2020-01-01,2020-12-31]=2020', 'other'); 2020-12-31 23:59:59; 2020
          """)
  void gives(String call, String value, String result) {
    assertThat(calls.of(call, value)).containsExactly(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          mask(v, '**', 'ALL'); one character
          mask(v, '*', 'KEEP_LAST', -1); 0 or more
          generalize(v, 'other'); a range is written as
          generalize(v, '[0,9]=a', '[10-19]=b'); a range is written as
          generalize(v, '[9,0]=a'); holds nothing
          generalize(v, '[0,x]=a'); is not a number
          generalize(v, '[0,9]=a', '[2020-01-01,)=b'); all be of numbers, or all of dates
          """)
  void aWrongCallIsACompileError(String call, String message) {
    assertThat(calls.errors(call)).singleElement().asString().contains(message);
  }

  @Test
  void uniquePseudonymsDifferEvenFromASetOfOne() {
    calls.jobs.file("one.set", "Sam\n");
    List<String> values = IntStream.range(0, 300).mapToObj("x"::repeat).toList();

    assertThat(calls.of("pseudonym_unique(v, 'one.set')", values))
        .doesNotHaveDuplicates()
        .allMatch(name -> name.matches("Sam-[a-z2-7]{16}"));
  }

  @Test
  void aMisspeltKindOfPseudonymListsTheKinds() {
    assertThat(calls.failure("pseudonym(v, 'surname')", "Berg"))
        .contains("job.scl:2:", "last_name");
  }

  @Test
  void aSpanOverPaddingAloneDoesNotReachTheValue() {
    String call = "replace_chars(v, '*', -2, 2)";

    assertThat(calls.of(call, "Zoë  ", "Zoë ", "  ")).containsExactly("Zoë**", "Zo**", "**");
    assertThat(calls.jobs.notes()).anyMatch(note -> note.contains("left unmasked (1 value)"));
    assertThat(calls.typed("PERSONAL").of(call, "Zoë  ", "Zoë ")).containsExactly("*****", "Zo**");
    assertThat(calls.of("replace_chars(v, '*', 1, 2)", "  42")).containsExactly("****");
  }

  @Test
  void aPatternOverPaddingAloneDoesNotReachTheValue() {
    assertThat(
            calls
                .typed("PERSONAL")
                .of("pattern_variance(v, '1-5:PRESERVE', '6-:STRING:x')", "Lindy  "))
        .singleElement()
        .asString()
        .matches("[A-Z][a-z]{4}  ")
        .doesNotContain("Lindy");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"mask(v, '*', 'ALL', 0, 'KEEP_FORMAT')", "pattern_variance(v, '1:PRESERVE')"})
  void aValueOfSymbolsThatStaysIsCounted(String call) {
    assertThat(calls.typed("PERSONAL").of(call, "😀!", " ")).containsExactly("😀!", " ");
    assertThat(calls.jobs.notes()).anyMatch(note -> note.contains("stays as it is (1 value)"));
  }
}
