package org.sluice.ui.wizards.layout;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftSample;
import org.sluice.design.job.DraftSource;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.RecordField;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.preview.Table;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.ui.Forms;
import org.sluice.ui.Icon;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.preview.PreviewResult;
import org.sluice.ui.preview.PreviewResult.Waiting;
import org.sluice.ui.wizards.page.Latest;

/** A draft's first rows, before and after. It takes its samples in the background. */
public final class SampleGrid extends Composite {
  private static final int ROWS = 30;
  private static final int NO_TARGET = -1;
  private static final int SOURCE_ONLY = -2;

  private final SashForm sides;
  private final SampleSide before;
  private final SampleSide after;
  private final CLabel status;
  private final Button request;
  private final Latest<Answer> samples;
  private @Nullable Wish wish;
  private @Nullable DraftField focus;
  private List<Table> sources = List.of();
  private List<String> requestedFor = List.of();

  /** What is to be shown: a target, by its index, of what becomes of a draft. */
  private record Wish(JobDraft draft, UnaryOperator<JobDraft> sampled, int target) {}

  private record Answer(DraftSample sample, String button) {}

  /** With the two tables side by side. */
  public SampleGrid(Composite parent) {
    this(parent, SWT.HORIZONTAL);
  }

  SampleGrid(Composite parent, int orientation) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(4, 2).applyTo(this);
    sides = new SashForm(this, orientation);
    sides.setSashWidth(8);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(1, 1).applyTo(sides);
    before = new SampleSide(sides, "Before", Icon.SOURCE);
    after = new SampleSide(sides, "After", Icon.TARGET);
    sides.setWeights(4, 5);
    status = new CLabel(this, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(status);
    request = Forms.button(this, "", this::request);
    samples =
        new Latest<>(
            "Take a sample", this, this::showAnswer, failure -> tell(List.of(failure), ""));
    tell(List.of(), "");
  }

  /** Shows the first source, and a target. */
  public void show(JobDraft draft, int target) {
    show(new Wish(draft, UnaryOperator.identity(), target));
  }

  /** Shows the first source, and the records as the action leaves them. */
  public void showRecord(JobDraft draft) {
    show(new Wish(draft, JobDraft::withoutTargets, 0));
  }

  public void showSource(JobDraft draft, int source) {
    show(new Wish(draft, whole -> whole.source(source).alone(), SOURCE_ONLY));
  }

  /** Keeps a field of the target in view, and what it comes from. */
  public void reveal(DraftField field) {
    focus = field;
    for (String word : field.operand().split("[^\\p{L}\\p{N}_.-]+", -1)) {
      Optional<Table> source = sourceOf(word);
      if (source.isPresent()) {
        before.show(source.get(), RecordField.nameIn(word));
        break;
      }
    }

    after.reveal(field.name());
  }

  public void clear() {
    wish = null;
    sources = List.of();
    samples.cancel();
    before.show(null);
    after.show(null);
    tell(List.of(), "");
  }

  /** Shows the sources alone, while there is nothing to show of what comes after. */
  public void showBefore(JobDraft draft) {
    after.show(null);
    if (wish == null || wish.target() != NO_TARGET) {
      show(new Wish(draft, JobDraft::withoutTargets, NO_TARGET));
    }
  }

  private void show(Wish next) {
    wish = next;
    boolean invented =
        next.draft().sources().stream().allMatch(source -> source.format() == ProcessKind.RANDOM);
    sides.setMaximizedControl(next.target() == SOURCE_ONLY ? before : invented ? after : null);
    // Consent is to the queries that the user saw, not to the next that is typed.
    boolean consented = !requestedFor.isEmpty() && requestedFor.equals(queriesOf(next.draft()));
    samples.ask(() -> take(next.sampled().apply(next.draft()), consented));
  }

  private void request() {
    if (wish != null) {
      requestedFor = queriesOf(wish.draft());
      show(wish);
    }
  }

  private static List<String> queriesOf(JobDraft draft) {
    return draft.sources().stream().map(source -> source.setting(StatementKind.QUERY)).toList();
  }

  private static Answer take(JobDraft draft, boolean requested) {
    Optional<Waiting> obstacle =
        draft
            .compilation()
            .plan()
            .flatMap(plan -> PreviewResult.obstacle(plan, draft.folder(), requested));
    if (obstacle.isPresent()) {
      return new Answer(DraftSample.none(obstacle.get().reason()), obstacle.get().button());
    }
    var consent = new Preview.Consent(requested, false);
    return new Answer(
        DraftSample.of(
            draft, UserConnections.surroundings(draft.folder()), ROWS, consent, () -> false),
        "");
  }

  private void showAnswer(Answer answer) {
    DraftSample sample = answer.sample();
    int target = Objects.requireNonNull(wish).target();
    sources = sample.sources();
    before.show(sources.isEmpty() ? null : sources.getFirst());
    after.show(
        target < 0 || target >= sample.targets().size() ? null : sample.targets().get(target));
    if (focus != null) {
      reveal(focus);
    }
    tell(sample.problems(), answer.button());
  }

  private void tell(List<String> problems, String button) {
    status.setImage(
        PlatformUI.getWorkbench().getSharedImages().getImage(ISharedImages.IMG_OBJS_WARN_TSK));
    status.setText(LegacyActionTools.escapeMnemonics(String.join(" · ", problems)));
    status.setToolTipText(LegacyActionTools.escapeMnemonics(String.join("\n", problems)));
    status.setVisible(!problems.isEmpty());
    ((GridData) status.getLayoutData()).exclude = problems.isEmpty();
    request.setText(button);
    request.setVisible(!button.isEmpty());
    ((GridData) request.getLayoutData()).exclude = button.isEmpty();
    status.requestLayout();
  }

  /** Without an alias, a name means the field of the last source that has it. */
  private Optional<Table> sourceOf(String reference) {
    List<DraftSource> declared = wish == null ? List.of() : wish.draft().sources();
    String name = RecordField.nameIn(reference);
    return IntStream.range(0, Math.min(sources.size(), declared.size()))
        .filter(
            index ->
                name.equals(reference)
                    || reference.equalsIgnoreCase(declared.get(index).alias() + "." + name))
        .mapToObj(sources::get)
        .filter(source -> SampleSide.columnOf(source, name) >= 0)
        .reduce((_, later) -> later);
  }
}
