package org.sluice.design.rule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sluice.design.rule.PatternSections.Treatment;

/** What the pages make of a call, and the other way round. */
class RuleShapesTest {
  @Test
  void readsEachMaskBack() {
    List<Masks.Mask> masks =
        List.of(
            new Masks.Whole("#"),
            new Masks.AllBut("$", false, "3", false),
            Masks.Predefined.CARD.with("X"),
            new Masks.Spans(
                List.of(new Masks.Span("*", "1", "2"), new Masks.Span("#", "-2", "2"))));

    assertThat(masks).allSatisfy(mask -> assertThat(Masks.of(mask.call())).isEqualTo(mask));
    assertThat(masks.getLast().call().spell("F"))
        .isEqualTo("replace_chars(F, \"*\", 1, 2, \"#\", -2, 2)");
  }

  @Test
  void fillsTheGapsOfAPatternAndLeavesThemOutAgain() {
    var call = FunctionCall.of("pattern_variance", "3:PRESERVE", "5-6:STRING:a:b|01-20");

    PatternSections pattern = PatternSections.of(call);

    assertThat(places(pattern)).containsExactly("1-2", "3", "4", "5-6", "7-");
    assertThat(pattern.call()).isEqualTo(call);
  }

  @Test
  void keepsSectionsSideBySide() {
    PatternSections three =
        PatternSections.of(FunctionCall.of("pattern_variance")).split(0, 8).split(1, 8);

    assertThat(places(three)).containsExactly("1-4", "5-6", "7-");
    assertThat(places(three.withLast(0, 99))).containsExactly("1-5", "6", "7-");
    assertThat(places(three.withLast(1, 0))).containsExactly("1-4", "5", "6-");
    assertThat(places(three.without(0))).containsExactly("1-6", "7-");
    assertThat(three.indexAt(6)).isEqualTo(1);
    assertThat(three.with(2, Treatment.STRING, "").unfinished()).hasValue(2);
  }

  @Test
  void leavesOutOptionalParametersThatAreEmpty() {
    RuleMethod variance = FunctionCall.of("numeric_variance", "FIXED", "1").method();
    RuleMethod email = FunctionCall.of("mask_email", "*").method();

    assertThat(variance.call(List.of("FIXED", "5", "", ""), "").arguments())
        .containsExactly("FIXED", "5");
    assertThat(variance.call(List.of("FIXED", "5", "1", ""), "").flaw()).contains("Enter the max.");
    assertThat(variance.call(List.of("FIXED", "", "", ""), "").flaw())
        .contains("Enter the amount.");
    assertThat(email.call(List.of("", "", "2"), "").arguments()).containsExactly("");
  }

  private static List<String> places(PatternSections pattern) {
    return IntStream.range(0, pattern.sections().size()).mapToObj(pattern::places).toList();
  }
}
