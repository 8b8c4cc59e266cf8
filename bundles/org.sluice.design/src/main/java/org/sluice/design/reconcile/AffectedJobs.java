package org.sluice.design.reconcile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.JobDraft;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.Placement;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.compile.Sketch;
import org.sluice.lang.edit.Quoting;
import org.sluice.lang.edit.ScriptEdits;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.editor.Workspace;
import org.sluice.lang.source.FileKind;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.structure.Section;
import org.sluice.lang.structure.Sections;
import org.sluice.lang.syntax.Statement;

/** The jobs that a layout is a part of. */
public final class AffectedJobs {
  private static final Pattern INCLUDES = Pattern.compile("(?i)/SPEC");

  private final Path layout;
  private final Workspace workspace;
  private final List<JobDraft> jobs = new ArrayList<>();

  /**
   * A source that a job reads through the layout.
   *
   * @param folder where its relative path starts
   */
  public record Use(Address address, Path folder) {}

  /**
   * Compiles the workspace's jobs that include anything. A layout that is a job has only itself.
   */
  public AffectedJobs(Path layout, Workspace workspace) {
    this.layout = layout.toAbsolutePath().normalize();
    this.workspace = workspace;
    if (FileKind.isJob(layout)) {
      draftOf(this.layout).ifPresent(jobs::add);
      return;
    }
    workspace.jobs(this.layout).stream()
        .flatMap(job -> draftOf(job).stream())
        .filter(job -> INCLUDES.matcher(job.text()).find())
        .filter(
            job ->
                job.compilation().symbols().inclusions().stream()
                    .anyMatch(each -> isLayout(each.file())))
        .forEach(jobs::add);
  }

  /** What the first of them reads through the layout. */
  public Optional<Use> firstUse() {
    for (JobDraft job : jobs) {
      for (Input input : sketchOf(job).job().inputs()) {
        if (holdsLayout(input) && !input.addresses().isEmpty()) {
          return Optional.of(new Use(input.addresses().getFirst(), job.folder()));
        }
      }
    }
    return Optional.empty();
  }

  List<JobDraft> jobs() {
    return jobs;
  }

  /** A new field of one of these names could take the place of another input's. */
  List<String> namesOfOtherInputs() {
    return jobs.stream()
        .flatMap(job -> sketchOf(job).job().inputs().stream())
        .filter(input -> FileKind.isJob(layout) || !holdsLayout(input))
        .flatMap(input -> input.fields().stream())
        .map(Field::name)
        .toList();
  }

  /** A job as it is when the layout has another text. */
  JobDraft under(JobDraft job, String layoutText) {
    return isLayout(job.file())
        ? job.withText(layoutText)
        : job.withFiles(file -> isLayout(file) ? layoutText : workspace.read(file));
  }

  /** The job with its fields listed wherever it would write whatever the layout has. */
  JobDraft pinned(JobDraft job) {
    JobDraft pinned = withOwnCopies(job);
    if (sketchOf(pinned).job().inrec() != null) {
      return pinned;
    }
    if (pinned.targets().isEmpty()) {
      String end = new SourceText(job.file(), job.text()).lineEnd();
      pinned = pinned.withText(pinned.text().stripTrailing() + end + "/OUTFILE=stdout" + end);
    }
    for (int i = 0; i < pinned.targets().size(); i++) {
      DraftFields fields = pinned.target(i).fields();
      pinned =
          fields.areImplied()
              ? withColumnsOf(sketchOf(pinned).job().outputs().get(i), fields.listed(), i)
              : pinned;
    }
    return pinned;
  }

  /**
   * Listed fields propose the source's names for their columns, which the target may not have had.
   */
  private static JobDraft withColumnsOf(Output before, JobDraft listed, int target) {
    if (!(before.layout() instanceof Layout.Items(List<Item> items))
        || (before.store() == null && !before.format().csv())) {
      return listed;
    }
    Sections sections = sketchOf(listed).sections();
    Section section = sections.outputs().get(target);
    List<Statement> fields = section.all(StatementKind.FIELD);
    List<AttributeKind> naming = AttributeKind.naming(before.store());
    var edits = new ScriptEdits(new SourceText(listed.file(), listed.text()), sections);
    for (int i = 0; i < Math.min(items.size(), fields.size()); i++) {
      if (items.get(i) instanceof Item.Placed(Field field, Placement _, String column)) {
        StatementText bare = StatementText.of(fields.get(i)).without(naming);
        edits
            .in(section)
            .replace(
                fields.get(i),
                bare.with(
                    naming.getFirst(), column.equals(field.name()) ? "" : Quoting.string(column)));
      }
    }
    return listed.withText(edits.apply());
  }

  /** A section other than an input that includes the layout gets a copy of it. */
  private JobDraft withOwnCopies(JobDraft job) {
    Sections sections = sketchOf(job).sections();
    var edits = new ScriptEdits(new SourceText(job.file(), job.text()), sections);
    for (Section section : sections.all()) {
      for (Statement field : section.all(StatementKind.FIELD)) {
        if (section.part() != Part.INPUT
            && !isLayout(job.file())
            && isLayout(Path.of(field.at().file()))) {
          edits.in(section).copyIn(field);
        }
      }
    }
    return job.withText(edits.apply());
  }

  private boolean holdsLayout(Input input) {
    return input.fields().stream().anyMatch(field -> isLayout(Path.of(field.at().file())));
  }

  private boolean isLayout(Path file) {
    return file.toAbsolutePath().normalize().equals(layout);
  }

  private static Sketch sketchOf(JobDraft job) {
    return job.compilation().sketch().orElseThrow();
  }

  private Optional<JobDraft> draftOf(Path job) {
    try {
      return Optional.of(JobDraft.of(job, workspace.read(job)).withFiles(workspace));
    } catch (IOException _) {
      // It could not run either.
      return Optional.empty();
    }
  }
}
