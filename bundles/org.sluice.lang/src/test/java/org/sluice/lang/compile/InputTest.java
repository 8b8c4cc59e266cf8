package org.sluice.lang.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.sluice.lang.Scripts.plan;
import static org.sluice.lang.Scripts.problem;
import static org.sluice.lang.Scripts.show;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Key;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.TextFormat;
import org.sluice.lang.Scripts;

class InputTest {

  @Test
  void settingsReachThePlan() {
    Input input =
        input(
            "/INFILES=data\\Sales.csv.gz, b* /PROCESS=csv /CHARSET=latin1 /NULL_STR=\"\\N\""
                + " /HEADER=NONE /INSKIP=1 /INSKIP_LAST=2 /INCOLLECT=3 /REJECT=bad /MAXREJECT=2.5%");

    assertThat(input.paths()).containsExactly("data/Sales.csv.gz", "b*");
    assertThat(input.alias()).isEqualTo("Sales");
    assertThat(input.format()).isEqualTo(new TextFormat(true, "ISO-8859-1", 0, "\\N"));
    assertThat(input.headerLine()).isEqualTo(Input.NO_HEADER);
    assertThat(List.of(input.skip(), input.skipLast(), input.collect()))
        .containsExactly(1L, 2L, 3L);
    assertThat(input.rejects().limit(1000)).isEqualTo(25);
  }

  @Test
  void aFieldWithoutAPositionFollowsTheOneBefore() {
    assertThat(sources("/FIELD=(a, POS=3, SEP='|') /FIELD=(x=a) /FIELD=(b)"))
        .containsExactly(
            new Source.Delimited(3, "|", "", "a"), new Source.Delimited(4, "|", "", "b"));
    assertThat(sources("/FIELD=(a, SIZE=5.2) /FIELD=(b)"))
        .containsExactly(new Source.Fixed(1, 5), new Source.Fixed(6, null));
  }

  @Test
  void aPredicatesPositionRisesByOne() {
    assertThat(
            sources(
                "/FIELD_PREDICATE=(SEP=';', POS=2, FRAME='\"') /FIELD=(a) /FIELD=(b, FRAME='')"
                    + " /FIELD=(c, POS=7) /FIELD=(d)"))
        .containsExactly(
            new Source.Delimited(2, ";", "\"", "a"),
            new Source.Delimited(3, ";", "", "b"),
            new Source.Delimited(7, ";", "\"", "c"),
            new Source.Delimited(8, ";", "\"", "d"));
  }

  @Test
  void csvFieldsShareOneSeparatorAndFrame() {
    assertThat(sources("/PROCESS=CSV /FIELD=(a, CDEF='First name') /FIELD=(b, SEP=';')"))
        .containsExactly(
            new Source.Delimited(1, ";", "\"", "First name"),
            new Source.Delimited(2, ";", "\"", "b"));
  }

  @Test
  void attributesDecideAStoredFieldsType() {
    Input input =
        input(
            "/INFILE=in /PROCESS=CSV /DECIMAL_POINT=\",\" /FIELD=(a) /FIELD=(b, whole)"
                + " /FIELD=(c, PRECISION=2) /FIELD=(d, FORMAT=\"%d.%m.%Y\")");

    assertThat(input.fields())
        .extracting(field -> field.type().kind())
        .containsExactly(Kind.TEXT, Kind.NUMBER, Kind.NUMBER, Kind.DATE);
    assertThat(input.fields()).allMatch(field -> field.type().decimalComma());
  }

  @Test
  void aDerivedFieldMayUseALaterStoredOne() {
    assertThat(input("/INFILE=in /FIELD=(x=trim(a)) /FIELD=(a)").fields())
        .extracting(Field::name)
        .containsExactly("a", "x");
  }

  @Test
  void severalInputsAreMatchedByName() {
    Job job =
        plan(
            "/INFILE=l /PROCESS=CSV /FIELD=(k) /FIELD=(a) /INFILE=r /ALIAS=east-2 /PROCESS=CSV"
                + " /FIELD=(K) /SORT /KEY=k /KEY=EAST-2.k");

    assertThat(job.gathered())
        .extracting(Field::name, field -> field.inputs().size())
        .containsExactly(tuple("k", 2), tuple("a", 1));
    assertThat(((Action.Sort) job.action()).keys())
        .extracting(key -> ((Expr.Ref) key.value()).field())
        .containsExactly(
            job.gathered().getFirst().id(), job.inputs().get(1).fields().getFirst().id());
  }

  @Test
  void keysImplyASort() {
    Job job =
        plan(
            Scripts.INPUT
                + "/KEY=(a, NUMERIC, DESC) /NODUPLICATES /KEY=(b, IGNORE_CASE, LOCALE='de_CH')");

    var sort = (Action.Sort) job.action();
    assertThat(sort.duplicates()).isEqualTo(Action.Duplicates.KEEP_FIRST);
    assertThat(sort.keys())
        .extracting(key -> show(key.value()), Key::descending, Key::ignoreCase, Key::locale)
        .containsExactly(tuple("(NUMERIC a)", true, false, null), tuple("b", false, true, "de-CH"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          /PROCESS=CVS => unknown format CVS; did you mean CSV?
          /CHARSET=UFT-8 => unknown charset UFT-8; did you mean UTF-8?
          /INSKIP=-1 => /INSKIP must be a whole number, 0 or more
          /DECIMAL_POINT=";" => /DECIMAL_POINT is either
          /MAXREJECT=5 => needs a /REJECT
          /REJECT=r /MAXREJECT=101% => a share from 0% to 100%
          /FIELD=(a, POS=0) => POSITION must be a whole number, from 1 to 67108864
          /FIELD=(a, SIZE=99999999999999999999) => SIZE must be a whole number
          /FIELD=(a) /FIELD=(b) => the place of b is unknown
          /FIELD=(a, SEP=',') /FIELD=(b, POS=2) => its POSITION counts columns
          /FIELD=(a, SEP=',') /FIELD=(A) => A is defined twice
          /FIELD=(a, SEP='\\n') => cannot hold a line end
          /FIELD=(a, SEP=',', FRAME='<>') => FRAME is one ASCII character
          /FIELD=(a, FRAME='"') => FRAME needs a SEPARATOR
          /FIELD=(a, ISO_DATE, PRECISION=2) => has no decimals
          /PROCESS=CSV /FIELD=(a, SEP=',') /FIELD=(b, SEP=';') => the same SEPARATOR
          /ALIAS=x /INFILE=b /ALIAS=X => has the alias X already
          /FIELD=(a) /REPORT /KEY=a => /KEY needs /SORT
          /FIELD=(a) /KEY=(a, LOCALE='qq') => unknown language qq
          /FIELD=(a) /KEY=(a, ASC, DESC) => either ASCENDING or DESCENDING
          /NODUPLICATES /DUPLICATESONLY => contradict each other
          """)
  void aMistakeIsExplainedOnce(String rest, String message) {
    assertThat(problem("/INFILE=in " + rest)).contains(message);
  }

  private static Input input(String script) {
    return plan(script).inputs().getFirst();
  }

  private static List<Source> sources(String fields) {
    return input("/INFILE=in " + fields).fields().stream()
        .filter(field -> field.inputs().isEmpty())
        .map(Field::source)
        .toList();
  }
}
