package org.sluice.design.guide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftSample;
import org.sluice.design.job.DraftSource;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.Join;
import org.sluice.design.job.RecordField;
import org.sluice.design.job.RowFilter;
import org.sluice.design.job.SortKey;
import org.sluice.design.rule.FunctionCall;
import org.sluice.design.rule.RuleSubject;
import org.sluice.design.rule.SampleField;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.resource.Surroundings;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.stores.StoreCatalog;

class GuideTest {
  private static final String PEOPLE =
      """
      id,name,email,card,born,town
      1,Ida Berg,ida@example.org,4111 1111 1111 1111,1987-06-05,Leeds
      2,Tom Reed,tom@example.org,5500 0000 0000 0004,1990-01-31,"O'Hare ""$HOME\"""
      """;

  private final Path folder;

  GuideTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void aSortJobAsksForASourceAKeyAndATarget() throws IOException {
    JobDraft draft = start(JobKind.SORT);
    assertThat(gaps(JobKind.SORT, draft)).containsExactly(Step.SOURCES, Step.SORT, Step.TARGETS);

    draft = read(JobKind.SORT, draft, "people.csv", PEOPLE);
    assertThat(gaps(JobKind.SORT, draft)).containsExactly(Step.SORT, Step.TARGETS);

    draft = JobKind.SORT.withKeys(draft, List.of(new SortKey("NAME", false, false)));
    draft = draft.addTarget(End.proposedTarget(draft), ProcessKind.CSV);
    Review review = review(JobKind.SORT, draft);
    assertThat(review.isComplete()).isTrue();
    assertThat(review.needs(Step.PERSONAL)).isFalse();
    assertThat(End.proposedTarget(draft)).isEqualTo("job-out2.csv");
  }

  @Test
  void aMaskingJobIsCompleteOnceItsUsualMasksAreOn() throws IOException {
    JobDraft draft =
        read(JobKind.MASKING, start(JobKind.MASKING), "people.csv", PEOPLE)
            .addTarget("out.csv", ProcessKind.CSV);
    assertThat(review(JobKind.MASKING, draft).gap(Step.PERSONAL))
        .get()
        .asString()
        .startsWith("out.csv would get NAME, EMAIL, CARD and 1 more in the clear.");

    JobDraft masked = UsualMasks.applyTo(draft, surroundings());

    assertThat(review(JobKind.MASKING, masked).isComplete()).isTrue();
    assertThat(masked.text()).contains("date_variance(BORN").doesNotContain("CLEAR");
    assertThat(IntStream.of(1, 2, 3).mapToObj(column -> sample(masked).values(column).getFirst()))
        .containsExactly("I*******", "***@*******.***", "**** **** **** 1111");
  }

  @Test
  void onlyAnExposedFieldCanBeKeptClear() throws IOException {
    JobDraft draft =
        read(JobKind.MASKING, start(JobKind.MASKING), "people.csv", PEOPLE)
            .addTarget("out.csv", ProcessKind.CSV);
    List<WrittenField> written = WrittenField.allOf(draft.target(0));

    assertThat(keepClear(draft, written.get(1)).draft().text()).containsOnlyOnce("CLEAR");
    assertThat(keepClear(draft, written.get(0)).notice())
        .startsWith("ID gives no personal value away");
  }

  private static Outcome keepClear(JobDraft draft, WrittenField field) {
    return Outcome.attempt(
        draft, same -> Outcome.of(field.keepClear(same.target(0).fields(), true)));
  }

  @Test
  void aNewLayoutKeepsThePersonalMarksOfTheOld() throws IOException {
    JobDraft draft = read(JobKind.MASKING, start(JobKind.MASKING), "people.csv", PEOPLE);
    Path layout = Files.writeString(folder.resolve("few.ddf"), "/FIELD=(ID)\n/FIELD=(name)\n");

    for (boolean copy : List.of(true, false)) {
      assertThat(new LayoutChoice(layout, copy).addTo(draft.source(0)).fields())
          .extracting(RecordField::personal)
          .containsExactly(false, true);
    }
  }

  @Test
  void anOldScriptsErrorIsOnlyACaution() {
    JobDraft old = JobDraft.of(folder.resolve("old.scl"), "/INFILE=in.txt /SORT /KEY=NOWHERE");
    JobDraft worse = old.source(0).withFilters(List.of(new RowFilter(true, "NOTHING EQ 1")));

    assertThat(review(JobKind.EXISTING, old).isComplete()).isTrue();
    assertThat(review(JobKind.EXISTING, old).caution(Step.SORT))
        .get()
        .asString()
        .contains("NOWHERE");
    assertThat(Review.of(JobKind.EXISTING, old, Outcome.of(worse)).isComplete()).isFalse();
  }

  @Test
  void warnsOfATargetThatIsASource() throws IOException {
    JobDraft draft =
        read(JobKind.SORT, start(JobKind.SORT), "people.csv", PEOPLE)
            .addTarget("./people.csv", ProcessKind.CSV);

    assertThat(review(JobKind.SORT, draft).caution(Step.TARGETS))
        .contains("./people.csv is also a source, so a run changes the original data.");
  }

  @Test
  void warnsOfAFileThatANewJobWouldReplace() throws IOException {
    JobDraft draft =
        read(JobKind.SORT, start(JobKind.SORT), "people.csv", PEOPLE)
            .addTarget("other.csv", ProcessKind.CSV);
    assertThat(review(JobKind.SORT, draft).caution(Step.TARGETS)).isEmpty();

    Files.writeString(folder.resolve("other.csv"), PEOPLE);

    assertThat(review(JobKind.SORT, draft).caution(Step.TARGETS))
        .contains("other.csv exists already, and a run replaces it.");
    assertThat(review(JobKind.EXISTING, draft).caution(Step.TARGETS)).isEmpty();
  }

  @Test
  void aSourceThatCannotBeReadLeavesTheDraftAndSaysWhy() {
    JobDraft draft = start(JobKind.SORT).addSource("missing.csv", ProcessKind.CSV);

    Outcome outcome =
        Outcome.attempt(draft, same -> FoundFields.readInto(same.source(0), surroundings(), false));

    assertThat(outcome.draft()).isSameAs(draft);
    assertThat(outcome.notice()).contains("missing.csv");
  }

  @Test
  void aFilterValueStaysOneValue() throws IOException {
    JobDraft draft = read(JobKind.SORT, start(JobKind.SORT), "people.csv", PEOPLE);
    String town = Comparison.EQUAL.spell("TOWN", ValueType.TEXT, "O'Hare \"$HOME\"");
    String either = Comparison.or(town, Comparison.EMPTY.spell("NAME", ValueType.TEXT, ""));
    String condition =
        Comparison.and(either, Comparison.AT_LEAST.spell("ID", ValueType.NUMBER, " 2"));

    assertThat(condition).startsWith("(TOWN EQ ").endsWith(" OR isempty(NAME)) AND ID GE 2");
    assertThat(
            sample(draft.source(0).withFilters(List.of(new RowFilter(true, condition)))).values(1))
        .containsExactly("Tom Reed");
  }

  @Test
  void anOptionThatBringsAnErrorIsRefused() throws IOException {
    JobDraft draft = read(JobKind.SORT, start(JobKind.SORT), "people.csv", PEOPLE);

    Outcome outcome =
        Outcome.ifSound(
            draft, same -> same.source(0).withFilters(List.of(new RowFilter(true, "TWON EQ 1"))));

    assertThat(outcome.draft()).isSameAs(draft);
    assertThat(outcome.notice()).contains("did you mean TOWN?");
  }

  @ParameterizedTest
  @CsvSource({
    "'id,name', 'id,customer_id', ID, CUSTOMER_ID",
    "'name,order_id', 'name,id', ORDER_ID, ID",
    "'name,account_no', 'name,account_no', ACCOUNT_NO, ACCOUNT_NO"
  })
  void proposesAMatchFromTheNames(String customers, String orders, String left, String right)
      throws IOException {
    JobDraft draft =
        read(JobKind.JOIN, start(JobKind.JOIN), "customers.csv", customers + "\n1,2\n");
    draft = Joins.proposed(read(JobKind.JOIN, draft, "orders.csv", orders + "\n1,2\n"));

    assertThat(Joins.of(draft).matches()).containsExactly(new Join.Match(left, right));
    assertThat(gaps(JobKind.JOIN, draft)).containsExactly(Step.TARGETS);
    for (JoinedRows rows : JoinedRows.values()) {
      JobDraft joined = Joins.change(draft, rows::applyTo);
      assertThat(JoinedRows.of(Joins.of(joined))).isEqualTo(rows);
      assertThat(joined.firstError()).isEmpty();
    }
  }

  @Test
  void everyGeneratorGivesValues() {
    JobDraft draft = TestFields.add(start(JobKind.TEST_DATA), List.of(Generator.values()));

    assertThat(draft.problems()).isEmpty();
    DraftSample sample = sample(draft);
    for (Generator generator : Generator.values()) {
      assertThat(sample.values(generator.ordinal())).as(generator.name()).hasSize(10);
    }
  }

  @Test
  void imitatesALayoutByItsNamesAndTypes() throws IOException {
    Path layout =
        Files.writeString(
            folder.resolve("model.ddf"),
            """
            /FIELD=(EMAIL, POSITION=1, SEPARATOR="|", PERSONAL)
            /FIELD=(PHONE, TYPE=WHOLE_NUMBER, POSITION=2, SEPARATOR="|")
            /FIELD=(GRADE, POSITION=3, SIZE=2, SEPARATOR="|")
            /FIELD=(DOB, TYPE=AMERICAN_DATE, POSITION=4, SEPARATOR="|")
            """);

    DraftSample sample =
        sample(
            TestFields.imitate(start(JobKind.TEST_DATA), new LayoutChoice(layout, true).alone()));

    assertThat(sample.problems()).isEmpty();
    assertThat(
            IntStream.range(0, 4)
                .mapToObj(column -> sample.values(column).getFirst())
                .collect(Collectors.joining(" ")))
        .matches("\\S+@example\\.\\w+ \\d+ \\w{1,2} \\d\\d/\\d\\d/(19|20)\\d\\d");
  }

  @Test
  void inventedRowsHaveTheHeadingsOfTheirModel() throws IOException {
    JobDraft model = read(JobKind.SORT, start(JobKind.SORT), "model.csv", "Cost $,ID\n1.5,7\n");

    JobDraft draft =
        TestFields.imitate(start(JobKind.TEST_DATA), model.source(0))
            .addTarget("out.csv", ProcessKind.CSV);

    assertThat(draft.problems()).isEmpty();
    assertThat(draft.target(0).fields().list())
        .extracting(DraftField::column)
        .containsExactly("Cost $", "ID");
  }

  @Test
  void aStandInSuitsTheNameOfItsField() {
    FunctionCall usual = FunctionCall.of("pseudonym", "name");

    assertThat(Stream.of("PEOPLE.E_MAIL", "HOME_CITY", "CARD", "OTHER"))
        .map(name -> List.of(new SampleField(name, ValueType.TEXT, List.of())))
        .map(
            fields ->
                Generator.suit(usual, new RuleSubject(folder, fields, fields))
                    .arguments()
                    .getFirst())
        .containsExactly("email", "city", "name", "name");
  }

  @Test
  void namingAJobAgainReplacesItsCommentAndKeepsItsFiles() throws IOException {
    JobDraft draft =
        read(
            JobKind.SORT,
            JobKind.SORT.named(start(JobKind.SORT), folder.resolve("job.scl"), "First"),
            "people.csv",
            PEOPLE);

    JobDraft moved = JobKind.SORT.named(draft, folder.resolve("deep/other.scl"), "Second");

    assertThat(moved.text())
        .startsWith("# Second\n\n/INFILE=../people.csv\n")
        .doesNotContain("First");
  }

  private JobDraft start(JobKind kind) {
    Path script = folder.resolve("job.scl");
    return kind.named(JobDraft.empty(script), script, "");
  }

  private JobDraft read(JobKind kind, JobDraft draft, String name, String data) throws IOException {
    Files.writeString(folder.resolve(name), data);
    DraftSource source = draft.addSource(name, ProcessKind.RECORD).sources().getLast();
    return FoundFields.readInto(source, surroundings(), kind.marksPersonal()).draft();
  }

  private static Review review(JobKind kind, JobDraft draft) {
    return Review.of(kind, draft, Outcome.of(draft));
  }

  private static List<Step> gaps(JobKind kind, JobDraft draft) {
    Review review = review(kind, draft);
    return kind.steps().stream().filter(step -> review.gap(step).isPresent()).toList();
  }

  private DraftSample sample(JobDraft draft) {
    return DraftSample.of(draft, surroundings(), 10, () -> false);
  }

  private Surroundings surroundings() {
    return new Surroundings(folder, _ -> null, new StoreCatalog());
  }
}
