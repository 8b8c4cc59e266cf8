package org.sluice.design.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.catalog.Placing;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.compile.Sketch;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.TextEdit;
import org.sluice.lang.edit.FieldNames;
import org.sluice.lang.edit.ScriptEdits;
import org.sluice.lang.edit.ScriptPaths;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.lang.source.ScriptFiles;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.structure.Section;
import org.sluice.lang.structure.Sections;
import org.sluice.lang.syntax.Statement;

/**
 * A job that is being made or changed. It is nothing but its script's text, so a new job and an old
 * one are the same to a wizard. It is immutable: each operation, here or on a view, gives a draft
 * whose text differs only where it must. An operation throws {@link UnwritableException} if the
 * script cannot take what it is given.
 */
public final class JobDraft {
  private static final String NO_FILE = "random_file_placeholder";

  private final SourceText source;
  private final IncludedFiles files;
  private final Map<String, String> variables;
  private @Nullable Compilation compilation;

  private JobDraft(Path file, String text, IncludedFiles files, Map<String, String> variables) {
    this.source = new SourceText(file, text);
    this.files = files;
    this.variables = variables;
  }

  /** The file need not exist. It says where relative paths start. */
  public static JobDraft of(Path file, String text) {
    return new JobDraft(
        file.toAbsolutePath().normalize(), text, new IncludedFiles(ScriptFiles.DISK), Map.of());
  }

  public static JobDraft empty(Path file) {
    return of(file, "");
  }

  /** With another supplier of included files, from which each is read once, when first needed. */
  public JobDraft withFiles(ScriptFiles supplier) {
    return new JobDraft(file(), text(), new IncludedFiles(supplier), variables);
  }

  public JobDraft withVariables(Map<String, String> values) {
    return new JobDraft(file(), text(), files, Map.copyOf(values));
  }

  public JobDraft withText(String text) {
    return text.equals(text()) ? this : new JobDraft(file(), text, files, variables);
  }

  /** The same job in another file, in which each relative path leads where it did. */
  public JobDraft movedTo(Path other) {
    Path file = other.toAbsolutePath().normalize();
    Path folder = Objects.requireNonNull(file.getParent());
    String moved =
        ScriptPaths.mapped(
            compilation(), source, path -> ScriptPaths.rebased(path, folder(), folder));
    return new JobDraft(file, moved, files, variables);
  }

  /** With a comment above everything else. */
  public JobDraft withComment(String comment) {
    String end = source.lineEnd();
    String lines =
        comment.lines().map(line -> ("# " + line).strip() + end).collect(Collectors.joining());
    return lines.isEmpty() ? this : withText(lines + (text().isEmpty() ? "" : end) + text());
  }

  public Path file() {
    return source.file();
  }

  public Path folder() {
    return Objects.requireNonNull(file().getParent());
  }

  public String text() {
    return source.text();
  }

  /** In {@link Mode#DESIGN}, so its plan may be previewed, but must not be run. */
  public synchronized Compilation compilation() {
    if (compilation == null) {
      var compiler = new JobCompiler(Mode.DESIGN).withFiles(files).withVariables(variables);
      compilation = compiler.compile(file(), text());
    }
    return compilation;
  }

  /** The errors and warnings other than leaks. */
  public List<Diagnostic> problems() {
    return compilation().diagnostics();
  }

  /** The first error other than a leak, as a sentence. */
  public Optional<String> firstError() {
    return problems().stream().filter(Diagnostic::isError).findFirst().map(Diagnostic::sentence);
  }

  /** As {@link #firstError}, but not one that an earlier draft had already. */
  public Optional<String> errorSince(JobDraft earlier) {
    Set<String> known =
        earlier.problems().stream().map(Diagnostic::message).collect(Collectors.toSet());
    return problems().stream()
        .filter(each -> each.isError() && !known.contains(each.message()))
        .findFirst()
        .map(Diagnostic::sentence);
  }

  public List<Diagnostic> leaks() {
    return sketch().leaks();
  }

  /** The targets' fields that would write a personal value, and are not kept clear. */
  public List<DraftField> exposed() {
    return targets().stream()
        .flatMap(target -> target.fields().list().stream())
        .filter(DraftField::exposed)
        .toList();
  }

  /** Whether the script passes a check. */
  public boolean isComplete() {
    return !compilation().hasErrors() && leaks().isEmpty();
  }

  /** The edits that turn an earlier draft's text into this one's. */
  public List<TextEdit> editsSince(JobDraft earlier) {
    return TextEdit.between(earlier.source, text());
  }

  /** The fields that keys and targets can use. */
  public List<RecordField> fields() {
    return sketch().record().stream().map(column -> RecordField.of(column, sketch())).toList();
  }

  public List<DraftSource> sources() {
    return IntStream.range(0, sections().inputs().size()).mapToObj(this::source).toList();
  }

  public DraftSource source(int index) {
    return new DraftSource(this, index);
  }

  public DraftAction action() {
    return new DraftAction(this);
  }

  public List<DraftTarget> targets() {
    return IntStream.range(0, sections().outputs().size()).mapToObj(this::target).toList();
  }

  public DraftTarget target(int index) {
    return new DraftTarget(this, index);
  }

  /** The fields of each source, of {@code /INREC} and of each target. */
  public List<DraftFields> layouts() {
    return sections().all().stream()
        .filter(section -> Placing.IN_LAYOUT.parts().contains(section.part()))
        .map(section -> new DraftFields(this, section))
        .toList();
  }

  /** Adds a source without fields, with an alias made from its name. */
  public JobDraft addSource(String address, ProcessKind format) {
    var aliases = new FieldNames(sources().stream().map(DraftSource::alias).toList());
    return addSection(
        "/INFILE=" + TypedAddress.spell(address, folder(), ""),
        "/ALIAS=" + aliases.next(TypedAddress.title(address)),
        "/PROCESS=" + format);
  }

  /** Adds a source that makes so many records up, from fields that are yet to be added. */
  public JobDraft addGenerated(long count) {
    return addSection("/INFILE=" + NO_FILE, "/PROCESS=RANDOM", "/INCOLLECT=" + count);
  }

  /** Adds a target that copies every field. */
  public JobDraft addTarget(String address, ProcessKind format) {
    var statements = new ArrayList<StatementText>();
    statements.add(StatementText.of("/OUTFILE=" + TypedAddress.spell(address, folder(), "")));
    statements.add(StatementText.of("/PROCESS=" + format));
    FieldStyle.usual(format, sketch())
        .copiesOfAll(new RecordColumns(this))
        .forEach(row -> statements.add(row.text()));
    return edit(edits -> edits.addSection(statements));
  }

  public JobDraft withoutTargets() {
    return edit(edits -> sections().outputs().forEach(output -> edits.in(output).removeSection()));
  }

  /**
   * Follows a change of the sources: each target that merely copied all of an earlier draft's
   * fields now copies all of this one's.
   */
  public JobDraft following(JobDraft earlier) {
    List<String> all = fields().stream().map(RecordField::reference).toList();
    if (all.isEmpty() || fields().equals(earlier.fields())) {
      return this;
    }
    JobDraft followed = this;
    for (int i = 0; i < Math.min(targets().size(), earlier.targets().size()); i++) {
      if (earlier.target(i).fields().copiesAll()) {
        followed = followed.target(i).fields().copyOnly(all);
      }
    }
    return followed;
  }

  /** Empty if the job has none. */
  public String seed() {
    return Settings.typed(sections().job().first(StatementKind.SEED));
  }

  public JobDraft withSeed(String seed) {
    if (seed.equals(seed())) {
      return this;
    }
    Section home =
        sections().all().stream()
            .filter(section -> section.has(StatementKind.SEED))
            .findFirst()
            .orElse(sections().start());
    return edit(edits -> Settings.set(edits, home, StatementKind.SEED, seed));
  }

  Sketch sketch() {
    return compilation().sketch().orElseThrow();
  }

  Sections sections() {
    return sketch().sections();
  }

  JobDraft edit(Consumer<ScriptEdits> changes) {
    var edits = new ScriptEdits(source, sections());
    changes.accept(edits);
    return withText(edits.apply());
  }

  /** The included file in which a statement stands; null for the job's own. */
  @Nullable Path fragmentOf(Statement statement) {
    return source.holds(statement.at()) ? null : statement.keyword().source().file();
  }

  /** Forgets what it read of included files, as one may have been written since. */
  JobDraft rereading() {
    return withFiles(files.supplier());
  }

  String read(Path included) {
    try {
      return files.read(included);
    } catch (IOException e) {
      throw new UnwritableException("Sluice " + ScriptFiles.explain(included, e) + ".");
    }
  }

  SourceText sourceText() {
    return source;
  }

  IncludedFiles files() {
    return files;
  }

  private JobDraft addSection(String... statements) {
    return edit(edits -> edits.addSection(Stream.of(statements).map(StatementText::of).toList()));
  }
}
