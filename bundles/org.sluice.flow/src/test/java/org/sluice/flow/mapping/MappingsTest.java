package org.sluice.flow.mapping;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sluice.flow.model.mapping.Link;
import org.sluice.flow.model.mapping.Mapping;
import org.sluice.flow.model.mapping.Note;
import org.sluice.flow.model.mapping.Row;
import org.sluice.flow.model.mapping.Stage;

class MappingsTest {
  private static final String PEOPLE =
      """
      /INFILE=people.csv /PROCESS=CSV
        /FIELD=(NAME) /FIELD=(SSN, PERSONAL) /FIELD=(AGE, NUMERIC) /FIELD=(CITY)
      """;

  @Test
  void copiesAndDerivationsPassThroughTheAction() {
    Mapping mapping =
        of(
            PEOPLE
                + """
        /SORT /KEY=(AGE, DESCENDING)
        /OUTFILE=out.csv /PROCESS=CSV /FIELD=(NAME) /FIELD=(HIDDEN=trim(replace_chars(SSN)))
        """);

    assertThat(links(mapping))
        .containsExactlyInAnyOrder(
            "COPY input 1/NAME > action 1/NAME",
            "COPY input 1/SSN > action 1/SSN",
            "COPY input 1/AGE > action 1/AGE",
            "COPY action 1/NAME > output 1/NAME",
            "DERIVE action 1/SSN > output 1/HIDDEN");
    assertThat(row(mapping, "output 1/HIDDEN").getFunction()).isEqualTo("replace_chars");
    assertThat(row(mapping, "action 1/AGE"))
        .returns(1, Row::getKey)
        .returns(true, Row::isDescending);
    assertThat(rows(mapping).filter(FieldPaths::isUnmapped).map(Row::getName))
        .containsExactly("CITY");
  }

  @Test
  void aPersonalValueIsFollowedIntoTheClear() {
    Mapping mapping =
        of(
            PEOPLE
                + """
        /INREC /FIELD=(ID=trim(SSN)) /FIELD=(NAME)
        /REPORT
        /OUTFILE=out.csv /PROCESS=CSV
          /FIELD=(BOTH=format_strings("%s%s", NAME, ID), CLEAR) /FIELD=(SAFE=replace_chars(ID)) /FIELD=(ID)
        """);

    assertThat(mapping.getLinks().stream().filter(Link::isExposed).map(Link::getId))
        .containsExactlyInAnyOrder(
            "input 1/SSN > record 1/ID",
            "record 1/ID > action 1/ID",
            "action 1/ID > output 1/BOTH",
            "action 1/ID > output 1/ID");
    assertThat(row(mapping, "output 1/BOTH").getProblem()).isEmpty();
    assertThat(row(mapping, "output 1/ID").getProblem()).contains("unprotected");
  }

  @Test
  void aChoiceProtectsOnlyIfNoBranchPassesTheValue() {
    Mapping mapping =
        of(
            PEOPLE
                + """
        /REPORT /OUTFILE=out.csv /PROCESS=CSV
          /FIELD=(ALWAYS, IF isempty(NAME) THEN "" ELSE replace_chars(NAME))
          /FIELD=(AT_TIMES, IF AGE GT 17 THEN NAME ELSE replace_chars(NAME))
        """);

    assertThat(rows(mapping).filter(Row::isProtecting)).map(Row::getName).containsExactly("ALWAYS");
  }

  @Test
  void aFunctionOfProtectedValuesProtectsToo() {
    Mapping mapping =
        of(
            PEOPLE
                + """
        /REPORT /OUTFILE=out.csv /PROCESS=CSV
          /FIELD=(WHOLLY=toupper(trim(replace_chars(NAME))))
          /FIELD=(PARTLY=cat(replace_chars(NAME), CITY))
          /FIELD=(UNDONE=dec_aes256(enc_aes256(NAME)))
        """);

    assertThat(rows(mapping).filter(Row::isProtecting)).map(Row::getName).containsExactly("WHOLLY");
  }

  @Test
  void anErrorDoesNotQuoteTheValueOfAVariable() {
    String script = PEOPLE + "/INCOLLECT=$LIMIT\n/KEY=AEG\n";

    Mapping mapping = new Mappings(_ -> script, Map.of("LIMIT", "hunter2")).of(Path.of("job.scl"));

    assertThat(mapping.getErrors()).noneMatch(error -> error.contains("hunter2"));
    assertThat(String.join("\n", mapping.getErrors())).contains("uses $LIMIT", "AEG");
  }

  @Test
  void aPathLeadsThroughALookupToWhatItsKeyFinds() {
    Mapping mapping =
        of(
            PEOPLE
                + """
        /REPORT
        /OUTFILE=out.csv /PROCESS=CSV /FIELD=(NAME)
          /FIELD=(ZIP, SET="places;DSN=geo;" [CITY] LOOKUP="town,zip")
          /FIELD=(CLUB, SET="places;DSN=geo;" [NAME] LOOKUP="mayor,club")
        """);

    assertThat(
            FieldPaths.through(row(mapping, "input 1/CITY")).stream()
                .filter(Row.class::isInstance)
                .map(part -> part.getId()))
        .containsExactlyInAnyOrder(
            "input 1/CITY", "action 1/CITY", "set 1/town", "set 1/zip", "output 1/ZIP");
  }

  @Test
  void aJoinQualifiesTheNamesThatBothSidesHave() {
    Mapping mapping =
        of(
            PEOPLE
                + """
        /INFILE=towns.csv /PROCESS=CSV /FIELD=(CITY) /FIELD=(ZIP)
        /JOIN LEFT_OUTER people towns WHERE people.CITY EQ towns.CITY
        /OUTFILE=out.csv /PROCESS=CSV /FIELD=(ZIP)
        """);

    Stage action = row(mapping, "action 1/ZIP").getStage();
    assertThat(action.getTitle()).isEqualTo("Left outer join");
    assertThat(action.getRows())
        .map(Row::getName)
        .containsExactly("people.CITY", "towns.CITY", "ZIP");
  }

  @Test
  void inputsWithoutAJoinMeetByName() {
    Mapping mapping =
        of(
            """
        /INFILE=a.csv /PROCESS=CSV /FIELD=(X) /FIELD=(Y)
        /INFILE=b.csv /PROCESS=CSV /FIELD=(Y)
        /REPORT /OUTFILE=out.csv /PROCESS=CSV /FIELD=(Y)
        """);

    assertThat(FieldPaths.origins(row(mapping, "output 1/Y")))
        .map(Row::getId)
        .containsExactly("input 1/Y", "input 2/Y");
  }

  @Test
  void aggregatesHaveAStageOfTheirOwn() {
    Mapping mapping =
        of(
            PEOPLE
                + """
        /SORT /KEY=CITY
        /OUTFILE=out.csv /PROCESS=CSV /FIELD=(OLDEST) /MAX OLDEST FROM AGE BREAK CITY WHERE NAME NE ""
        """);

    assertThat(row(mapping, "aggregates 1/OLDEST").getStage().getTitle())
        .isEqualTo("Totals by CITY");
    assertThat(links(mapping))
        .contains(
            "DERIVE action 1/AGE > aggregates 1/OLDEST",
            "CHOOSE action 1/NAME > aggregates 1/OLDEST",
            "COPY aggregates 1/OLDEST > output 1/OLDEST");
  }

  @Test
  void aJobWithoutFieldsPassesWholeRecords() {
    assertThat(links(of("/INFILE=in.txt")))
        .containsExactly(
            "COPY input 1/(whole record) > action 1/(whole record)",
            "COPY action 1/(whole record) > output 1/(whole record)");
  }

  @Test
  void generatedFieldsKeepTheOrderOfTheScript() {
    Mapping mapping =
        of(
            """
        /INFILE=none /PROCESS=RANDOM /FIELD=(ID, ROWID="1,1") /FIELD=(CODE, TYPE=DIGIT)
        /REPORT /OUTFILE=out.csv /PROCESS=CSV
        """);

    assertThat(row(mapping, "action 1/ID").getStage().getRows())
        .map(Row::getName)
        .containsExactly("ID", "CODE");
    assertThat(rows(mapping).map(Row::getProblem)).containsOnly("");
  }

  @Test
  void aWrongFieldIsMarkedAndTheOthersAreDrawn() {
    Mapping mapping =
        of(PEOPLE + "/REPORT /OUTFILE=out.csv /PROCESS=CSV /FIELD=(NAEM) /FIELD=(CITY)");

    assertThat(mapping.getErrors()).singleElement().asString().startsWith("job.scl:3:");
    assertThat(row(mapping, "output 1/NAEM").getProblem()).contains("did you mean NAME");
    assertThat(links(mapping)).contains("COPY action 1/CITY > output 1/CITY");
  }

  @Test
  void aVariableThatIsNotSetHidesNoField() {
    Mapping mapping =
        of(
            PEOPLE
                + """
        /REPORT /OUTFILE=$NO_SUCH_DAY.csv /PROCESS=CSV /FIELD=(ID=enc_aes256(SSN, "$NO_SUCH_KEY"))
        """);

    assertThat(links(mapping)).contains("DERIVE action 1/SSN > output 1/ID");
    assertThat(row(mapping, "output 1/ID").getStage().getTitle()).isEqualTo("$NO_SUCH_DAY.csv");
  }

  @Test
  void aFilterKeepsItsParentheses() {
    Mapping mapping =
        of(
            PEOPLE
                + "/OMIT WHERE NOT (AGE GT 3 OR CITY EQ 'x') AND (AGE - (AGE - 1)) * 2 LT 9 /REPORT");

    assertThat(mapping.getStages().getFirst().getNotes())
        .map(Note::getText)
        .containsExactly("NOT (AGE GT 3 OR CITY EQ 'x') AND (AGE - (AGE - 1)) * 2 LT 9");
  }

  private static Mapping of(String script) {
    return new Mappings(_ -> script, Map.of()).of(Path.of("folder", "job.scl"));
  }

  private static Stream<Row> rows(Mapping mapping) {
    return mapping.getStages().stream().flatMap(stage -> stage.getRows().stream());
  }

  private static Row row(Mapping mapping, String id) {
    return rows(mapping).filter(row -> row.getId().equals(id)).findFirst().orElseThrow();
  }

  private static List<String> links(Mapping mapping) {
    return mapping.getLinks().stream().map(link -> link.getKind() + " " + link.getId()).toList();
  }
}
