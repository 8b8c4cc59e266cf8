package org.sluice.ui.wizards.job;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.guide.Outcome;
import org.sluice.design.job.DraftSection;
import org.sluice.design.job.JobDraft;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.ui.Forms;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.Verdict;

/** A dialog's controls for one section of a draft, which is tried and sampled as the user types. */
abstract class OptionsForm extends Form {
  private static final Point SIZE = new Point(940, 520);

  private final JobDraft base;
  private final Latest<Outcome> trials;
  private final List<Supplier<Entry<?>>> controls = new ArrayList<>();
  private List<Entry<?>> tried = List.of();
  private Outcome outcome;

  /** What a control holds, and how that gets into a draft. */
  private record Entry<T>(T value, T atFirst, BiFunction<JobDraft, T, JobDraft> writer) {
    JobDraft applyTo(JobDraft draft) {
      return writer.apply(draft, value);
    }
  }

  OptionsForm(Composite parent, JobDraft base) {
    super(parent, 1);
    this.base = base;
    outcome = Outcome.of(base);
    trials =
        new Latest<>(
            "Try the options", this, this::take, failure -> take(new Outcome(base, failure)));
  }

  abstract DraftSection sectionOf(JobDraft draft);

  abstract void showSample(JobDraft draft);

  /** Binds a control that has its first value. It is written only once the user has changed it. */
  final <T> void bind(Supplier<T> reader, BiFunction<JobDraft, T, JobDraft> writer) {
    T atFirst = reader.get();
    controls.add(() -> new Entry<>(reader.get(), atFirst, writer));
  }

  /** A labelled text field, with a hint at what it means to leave it empty. */
  final Text text(
      Composite parent,
      String label,
      String hint,
      String value,
      BiFunction<JobDraft, String, JobDraft> writer) {
    Text field = Forms.field(parent, label, SWT.NONE, 1);
    ((GridData) field.getLayoutData()).widthHint = 160;
    field.setMessage(hint);
    field.setText(value);
    bind(field::getText, writer);
    return field;
  }

  final Text setting(Composite parent, String label, String hint, StatementKind kind) {
    return text(
        parent,
        label,
        hint,
        sectionOf(base).setting(kind),
        (draft, text) -> sectionOf(draft).withSetting(kind, text));
  }

  /** Fills two rows of a grid of four columns. */
  final void limits(Composite grid, StatementKind skip, StatementKind limit) {
    setting(grid, "Rows to s&kip:", "None", skip);
    setting(grid, "Rows at &most:", "All", limit);
    setting(grid, "Re&ject file:", "None: a bad row stops the job", StatementKind.REJECT);
    setting(grid, "Rejects a&llowed:", "1%, but at least 10", StatementKind.MAXREJECT);
  }

  final void filters(Composite parent, List<FieldPicker.Entry> fields) {
    var editor = new FilterEditor(parent, sectionOf(base).filters(), fields);
    bind(editor::filters, (draft, filters) -> sectionOf(draft).withFilters(filters));
  }

  @Override
  public final void entered() {
    showSample(base);
  }

  @Override
  protected void edited() {
    List<Entry<?>> changed =
        controls.stream()
            .<Entry<?>>map(Supplier::get)
            .filter(entry -> !entry.value().equals(entry.atFirst()))
            .toList();
    if (!changed.equals(tried)) {
      tried = changed;
      trials.ask(() -> Outcome.ifSound(base, draft -> applyAll(changed, draft)));
    }
  }

  private static JobDraft applyAll(List<Entry<?>> entries, JobDraft start) {
    JobDraft draft = start;
    for (Entry<?> entry : entries) {
      draft = entry.applyTo(draft);
    }
    return draft;
  }

  private void take(Outcome latest) {
    outcome = latest;
    if (latest.notice().isEmpty()) {
      showSample(latest.draft());
    }
    recheck();
  }

  @Override
  public final Verdict verdict() {
    if (trials.isPending()) {
      return Verdict.missing("");
    }
    return outcome.notice().isEmpty() ? Verdict.FINE : Verdict.wrong(outcome.notice());
  }

  final JobDraft result() {
    return outcome.draft();
  }

  @Override
  public final Point computeSize(int width, int height, boolean changed) {
    return new Point(SIZE.x, SIZE.y);
  }
}
