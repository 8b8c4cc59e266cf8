package org.sluice.lang.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluice.lang.Scripts.INPUT;
import static org.sluice.lang.Scripts.plan;
import static org.sluice.lang.Scripts.problem;
import static org.sluice.lang.Scripts.problems;
import static org.sluice.lang.Scripts.show;
import static org.sluice.lang.Scripts.written;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Job;

class ExpressionTest {

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          x=1 + N * 2 - -3 / n => (- (+ 1 (* n 2)) (/ -3 n))
          x=(1 + in.n) * 2 => (* (+ 1 n) 2)
          x=TRIM(toupper(a)) => (trim (toupper a))
          SEQUENCER => #
          x, ROWID="100,10" => (+ 100 (* (- # 1) 10))
          x, IF a THEN "p" ELSE IF b THEN "q" ELSE "r" => (if (changed a) 'p' (changed b) 'q' 'r')
          x=IF a THEN IF b THEN 1 ELSE 2 => (if (changed a) (if (changed b) 1 2))
          """)
  void values(String field, String expected) {
    Job job = plan(INPUT + "/OUTFILE=out /FIELD=(" + field + ")");

    assertThat(show(written(job).getFirst().field().inputs().getFirst())).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          NOT a = b AND n >= 1 OR a ct "x" => (or (and (not (EQ a b)) (GE n 1)) (CT a 'x'))
          (a != b OR a == b) and n < 2 => (and (or (NE a b) (EQ a b)) (LT n 2))
          isempty(a) => (isempty a)
          big AND a => (and (GT n 9) (changed a))
          """)
  void conditions(String condition, String expected) {
    Job job = plan(INPUT + "/OMIT WHERE " + condition + "\n/CONDITION=(BIG, TEST=(n GT 9))");

    assertThat(show(job.inputs().getFirst().filters().getFirst().condition())).isEqualTo(expected);
  }

  @Test
  void aNamedConditionIsResolvedWhereItIsUsed() {
    Job job =
        plan(
            INPUT
                + "/CONDITION=(big, TEST=(twice GT 9))"
                + "/OUTFILE=out /INCLUDE=(CONDITION=big) /FIELD=(twice=n * 2)");

    Expr test = job.outputs().getFirst().filters().getFirst().condition();
    assertThat(((Expr.Ref) test.operands().getFirst()).field())
        .isEqualTo(written(job).getFirst().field().id());
  }

  @Test
  void aFieldMayRedefineANameFromItsEarlierValue() {
    Job job = plan(INPUT + "/OUTFILE=out /FIELD=(n=n + 1) /FIELD=(n)");

    List<Item.Placed> fields = written(job);
    Expr.Ref first = (Expr.Ref) fields.get(0).field().inputs().getFirst().operands().getFirst();
    Expr.Ref second = (Expr.Ref) fields.get(1).field().inputs().getFirst();
    assertThat(first.field()).isEqualTo(job.inputs().getFirst().fields().get(2).id());
    assertThat(second.field()).isEqualTo(fields.get(0).field().id());
  }

  @Test
  void anOutputSeesTheDerivedFieldsOfEarlierOnes() {
    assertThat(problems(INPUT + "/OUTFILE=one /FIELD=(t=n * 2) /OUTFILE=two /OMIT WHERE t GT 1"))
        .isEmpty();
    assertThat(problem(INPUT + "/OUTFILE=one /OMIT WHERE t GT 1 /OUTFILE=two /FIELD=(t=n * 2)"))
        .isEqualTo("unknown field t");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          /KEY=dya => unknown field dya; did you mean day?
          /KEY=on.day => unknown field on.day; did you mean in.day?
          /KEY=(n-1) => a subtraction needs blanks: n - 1
          /KEY=(trm(a)) => unknown function trm; did you mean trim?
          /INREC /FIELD=(a) /SORT /KEY=b => only the fields of /INREC are seen after it
          /OMIT WHERE n + 1 => not a condition
          /OMIT WHERE c /CONDITION=(c, TEST=(NOT c)) => condition c depends on itself
          /CONDITION=(c, TEST=(a)) /CONDITION=(C, TEST=(b)) => condition C is defined already
          /CONDITION=(unused, TEST=(dya EQ a)) => unknown field dya
          /OUTFILE=o /FIELD=(x=a, IF a THEN b) => x has a value already
          /OUTFILE=o /FIELD=(x=nope) /FIELD=(y=x + 1) /OMIT WHERE y => unknown field nope
          /OUTFILE=o /FIELD=(x=day * 2) => must be a number, not a date
          /OUTFILE=o /FIELD=(x, ROWID="one") => ROWID takes whole numbers
          /OUTFILE=o /FIELD=(SEQUENCER=100) => use ROWID
          /OUTFILE=o /DATA=IF a THEN b => /DATA writes text in quotes
          /INCLUDE WHERE a /OMIT WHERE b => this /OMIT cannot drop
          """)
  void aMistakeIsExplainedOnce(String rest, String message) {
    assertThat(problem(INPUT + rest)).contains(message);
  }

  @Test
  void comparingAFixedFieldWithShorterTextWarns() {
    assertThat(problem("/INFILE=a /FIELD=(item, SIZE=5) /OMIT WHERE item EQ \"nut\""))
        .endsWith("compare trim(item)");
  }

  @Test
  void syntaxErrorsAndUnknownNamesComeTogether() {
    assertThat(
            problems("/INFILE=a /FEILD=(ssn, POS=1\n/SORT /KEY=snn\n/OUTFILE=b /FIELD=(trm(ssn))"))
        .containsExactly(
            "1:11: error: unknown statement /FEILD; did you mean /FIELD?",
            "2:12: error: unknown field snn; did you mean ssn?",
            "3:20: error: unknown function trm; did you mean trim?");
  }
}
