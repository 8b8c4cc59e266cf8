package org.sluice.lang.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.sluice.lang.Scripts.INPUT;
import static org.sluice.lang.Scripts.plan;
import static org.sluice.lang.Scripts.problem;
import static org.sluice.lang.Scripts.problems;
import static org.sluice.lang.Scripts.written;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.engine.plan.Caption;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.Placement;
import org.sluice.engine.plan.Source;

class OutputTest {

  @Test
  void settingsReachThePlan() {
    Output output =
        plan(INPUT
                + "/OUTFILE=r /APPEND /OUTSKIP=1 /OUTCOLLECT=2 /HEADREC=\"%s\\n\", user /FOOTREC=\"end\"")
            .outputs()
            .getFirst();

    assertThat(output.append()).isTrue();
    assertThat(List.of(output.skip(), output.collect())).containsExactly(1L, 2L);
    assertThat(output.headers())
        .containsExactly(new Caption("%s\n", List.of(Caption.Argument.USER)));
    assertThat(output.footers()).containsExactly(new Caption("end", List.of()));
  }

  @Test
  void attributesReachThePlacement() {
    Item.Placed placed =
        written(
                plan(
                    INPUT
                        + "/OUTFILE=o /FIELD=(IN.n, POS=4, SIZE=9.2, FILL='0', MILL, LEFT_ALIGN)"))
            .getFirst();

    assertThat(placed.heading()).isEqualTo("n");
    assertThat(placed.placement())
        .isEqualTo(new Placement(4, "", null, 9, "0", Placement.Alignment.LEFT));
    assertThat((Source.Derived) placed.field().source())
        .extracting(Source.Derived::precision, Source.Derived::thousands)
        .containsExactly(2, true);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          day => ISO_DATE
          x=day + 1 => ISO_DATE
          day, AMERICAN_DATE => AMERICAN_DATE
          x=n * 2 => UNTYPED_NUMBER
          a, PRECISION=1 => NUMERIC
          x=n * 2, ASCII, PRECISION=1 => NUMERIC
          x=isempty(a) => ASCII
          """)
  void aFieldHasTheTypeOfItsValueUnlessItSaysOtherwise(String field, DataType expected) {
    Job job = plan(INPUT + "/OUTFILE=o /FIELD=(" + field + ")");

    assertThat(written(job).getFirst().field().type().dataType()).isEqualTo(expected);
  }

  @Test
  void aPredicateNumbersTheFields() {
    Job job =
        plan(INPUT + "/OUTFILE=o /FIELD_PREDICATE=(POS=2, SEP='|') /FIELD=(a) /FIELD=(trim(b))");

    assertThat(written(job))
        .extracting(Item.Placed::heading, Item.Placed::placement)
        .containsExactly(
            tuple("a", Placement.delimited(2, "|")), tuple("FIELD_2", Placement.delimited(3, "|")));
  }

  @Test
  void withoutFieldsTheLineIsKeptBetweenLikeFormats() {
    String csv = "/INFILE=in /PROCESS=CSV /FIELD=(a) ";

    for (String script : List.of(INPUT + "/OUTFILE=o", csv + csv + "/OUTFILE=o /PROCESS=CSV")) {
      assertThat(plan(script).outputs().getFirst().layout()).isEqualTo(new Layout.AsRead());
    }
  }

  @Test
  void withoutFieldsAnotherFormatGetsEveryField() {
    assertThat(written(plan("/INFILE=in /FIELD=(a, SIZE=2) /FIELD=(b) /OUTFILE=o /PROCESS=CSV")))
        .extracting(Item.Placed::heading, Item.Placed::placement)
        .containsExactly(
            tuple("a", Placement.delimited(1, ",")), tuple("b", Placement.delimited(2, ",")));
  }

  @Test
  void withoutFieldsUnlikeInputsTakeTheFirstSeparator() {
    Job job = plan("/INFILE=l /FIELD=(a) /INFILE=r /FIELD=(b, SEP='|') /FIELD=(a)");

    assertThat(written(job))
        .extracting(
            Item.Placed::heading,
            placed -> placed.placement().position(),
            placed -> placed.placement().separator())
        .containsExactly(tuple("a", 1, "|"), tuple("b", 2, "|"));
  }

  @Test
  void withoutFieldsTheRecordIsWrittenAsInrecLeftIt() {
    Job job =
        plan(INPUT + "/INREC /FIELD=(b, SIZE=3) /DATA=\":\" /FIELD=(t=n * 2) /SORT /KEY=in.b");

    assertThat(((Layout.Items) job.outputs().getFirst().layout()).items()).hasSize(3);
    assertThat(written(job))
        .extracting(placed -> ((Expr.Ref) placed.field().inputs().getFirst()).field())
        .isEqualTo(job.inrec().layout().fields().stream().map(Field::id).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          /OUTFILE=o /PROCESS=CSV => the input has no /FIELD
          /OUTFILE=o /APPEND /CREATE => contradict each other
          /OUTFILE=o /HEADREC="x", USER => no %s for this argument
          /OUTFILE=o /HEADREC="%s", USR => did you mean USER?
          /OUTFILE="" => not the name of a file
          /FIELD=(a) /OUTFILE=o /FIELD=(a, SEP='|') /FIELD=(a, POS=2) => a has no SEPARATOR, so its POSITION
          /FIELD=(a) /OUTFILE=o /FIELD=(a, SEP='|') /FIELD=(b=a) => b has no SEPARATOR, so it is joined to a
          /FIELD=(a) /INREC /FIELD=(a, SEP='|') /FIELD=(b=a) => b has no SEPARATOR
          /FIELD=(a, SEP='|') /FIELD=(b) /FIELD=(c, POS=3) => c has no SEPARATOR
          /FIELD=(a, POS=1) /FIELD=(b, POS=2) => b has no SEPARATOR
          /FIELD=(a) /OUTFILE=o /FIELD=(a, POS=1) /FIELD=(b=a, POS=2) => b has no SEPARATOR
          /FIELD=(a) /OUTFILE=o /FIELD=(a, SIZE=-1) => SIZE must be a whole number
          /FIELD=(a) /OUTFILE=o /FIELD=(a, POS=1 + 2) => POSITION must be a whole number
          /FIELD=(currency) /KEY=(currency, currency) => is read as the key's type
          /FIELD=(a) /OUTFILE=o /FIELD=(a, FILL='ab') => FILL is one character
          /FIELD=(a) /FIELD=(a=trim(a)) /OUTFILE=o => without the new value of a
          """)
  void aMistakeIsExplainedOnce(String rest, String message) {
    assertThat(problem("/INFILE=in " + rest)).contains(message);
  }

  @Test
  void aLiteralStandsInForASeparator() {
    assertThat(problems(INPUT + "/OUTFILE=o /FIELD=(a, SEP='|') /DATA='-' /FIELD=(b)")).isEmpty();
  }
}
