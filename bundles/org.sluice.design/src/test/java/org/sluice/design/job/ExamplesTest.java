package org.sluice.design.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.editor.Workspace;

/** Editing each of the examples, and some of them with the other kind of line end too. */
class ExamplesTest {
  private static final Path EXAMPLES =
      Stream.iterate(Path.of("").toAbsolutePath(), Objects::nonNull, Path::getParent)
          .map(folder -> folder.resolve("examples"))
          .filter(Files::isDirectory)
          .findFirst()
          .orElseThrow();

  static List<Named<JobDraft>> examples() throws IOException {
    var drafts = new ArrayList<Named<JobDraft>>();
    for (Path job : Workspace.jobsUnder(EXAMPLES)) {
      String text = Files.readString(job).replace("\r\n", "\n");
      String name = EXAMPLES.relativize(job).toString();
      drafts.add(Named.of(name, JobDraft.of(job, text)));
      if (drafts.size() % 5 == 1) {
        drafts.add(Named.of(name + " with CRLF", JobDraft.of(job, text.replace("\n", "\r\n"))));
      }
    }
    return drafts;
  }

  @ParameterizedTest
  @MethodSource("examples")
  void writingBackWhatWasReadChangesNoByte(JobDraft draft) {
    var results = new ArrayList<JobDraft>();
    DraftAction action = draft.action();
    results.addAll(
        List.of(draft.withSeed(draft.seed()), draft.movedTo(draft.file()), draft.following(draft)));
    results.addAll(
        List.of(action.withKeys(action.keys()), action.withDuplicates(action.duplicates())));
    action.join().map(action::withJoin).ifPresent(results::add);
    for (DraftSource source : draft.sources()) {
      results.addAll(writtenBack(source));
      results.add(source.withAlias(source.alias()));
    }
    for (DraftTarget target : draft.targets()) {
      results.addAll(writtenBack(target));
      results.addAll(
          List.of(
              target.withSeparator(target.separator()),
              target.withFrame(target.frame()),
              target.withMode(target.mode(), target.keys()),
              target.withHeader(target.header()),
              target.withFooter(target.footer()),
              target.withAggregates(target.aggregates())));
    }
    assertThat(results).extracting(JobDraft::text).containsOnly(draft.text());
  }

  @ParameterizedTest
  @MethodSource("examples")
  void changingAFieldAltersOnlyItsStatement(JobDraft draft) {
    for (DraftFields fields : draft.layouts()) {
      for (DraftField field : fields.list()) {
        if (field.at() != null && field.fragment() == null) {
          String statement = fields.statement(field.index());
          FieldDefinition marked = field.definition().withPersonal(!field.definition().personal());
          String expected =
              marked.personal()
                  ? statement.replaceFirst("\\)$", ", PERSONAL)")
                  : statement.replace(", PERSONAL", "");
          int start = field.at().offset();
          assertThat(fields.change(field.index(), marked).text())
              .isEqualTo(
                  draft.text().substring(0, start)
                      + expected
                      + draft.text().substring(start + statement.length()));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  void whatIsAddedIsOneLineAndCanBeTakenBack(JobDraft draft) {
    for (DraftTarget target : draft.targets()) {
      JobDraft limited = target.withSetting(StatementKind.CHARSET, "IBM037");
      assertThat(limited.text().replaceFirst(" +/CHARSET=IBM037\\R", "")).isEqualTo(draft.text());
      var filters = new ArrayList<>(target.filters());
      filters.addFirst(new RowFilter(false, "1 EQ 2"));
      JobDraft filtered = target.withFilters(filters);
      assertThat(filtered.firstError()).isEmpty();
      assertThat(filtered.target(target.index()).withFilters(target.filters()).text())
          .isEqualTo(draft.text());
    }
    JobDraft more = draft.addTarget("more.csv", ProcessKind.CSV);
    assertThat(more.firstError()).isEmpty();
    assertThat(more.targets().getLast().remove().text()).isEqualTo(draft.text());
  }

  @ParameterizedTest
  @MethodSource("examples")
  void aJobThatIsMovedAwayAndBackIsTheSame(JobDraft draft) {
    JobDraft moved = draft.movedTo(draft.folder().resolve("deeper/job.scl"));
    assertThat(moved.problems()).hasSameSizeAs(draft.problems());
    assertThat(moved.movedTo(draft.file()).text()).isEqualTo(draft.text());
  }

  private static List<JobDraft> writtenBack(DraftSection section) {
    var results = new ArrayList<JobDraft>();
    results.addAll(
        List.of(
            section.withAddress(section.address()),
            section.withFormat(section.format()),
            section.withFilters(section.filters())));
    for (StatementKind kind :
        List.of(StatementKind.REJECT, StatementKind.INCOLLECT, StatementKind.CHARSET)) {
      results.add(section.withSetting(kind, section.setting(kind)));
    }
    DraftFields fields = section.fields();
    fields.list().forEach(field -> results.add(fields.change(field.index(), field.definition())));
    return results;
  }
}
