package org.sluice.ui.wizards.reconcile;

import static java.util.Objects.requireNonNull;
import static org.eclipse.jface.widgets.WidgetFactory.label;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.sluice.design.reconcile.Difference;
import org.sluice.design.reconcile.Reconciliation;
import org.sluice.lang.edit.Quoting;
import org.sluice.ui.Sentences;
import org.sluice.ui.TextTable;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.Places;
import org.sluice.ui.wizards.page.Verdict;
import org.sluice.ui.wizards.source.SourceForm;
import org.sluice.ui.wizards.source.TickList;

/** Lists the differences to tick, and what the ticked ones do to each job. */
final class DifferencesForm extends Form {
  private static final int LEAST_HEIGHT = 100;

  private final Supplier<LayoutForm> earlier;
  private final TickList list;
  private final TextTable<Reconciliation.Effect> jobs;
  private final Sentences notes;
  private final Latest<Reconciliation> comparing =
      new Latest<>("Compare the layout with its source", this, this::compared, this::fail);
  private final Latest<Reconciliation.Outcome> working =
      new Latest<>("Work out the changes", this, this::workedOut, this::fail);
  private final Set<Difference> chosen = new HashSet<>();
  private @Nullable Pair compared;
  private @Nullable Reconciliation found;
  private Reconciliation.@Nullable Outcome outcome;
  private String failure = "";

  private record Pair(Path layout, SourceForm.Choice source) {}

  DifferencesForm(Composite parent, Supplier<LayoutForm> earlier) {
    super(parent, 1);
    this.earlier = earlier;
    list = new TickList(this, this::tick, "Field", "Change", "Source column", "Detail");
    GridDataFactory.fillDefaults().grab(true, true).hint(0, 2 * LEAST_HEIGHT).applyTo(list);
    label(SWT.NONE).text("&Jobs that use the layout:").create(this);
    jobs = new TextTable<>(this);
    jobs.addColumn(
        "Job",
        effect ->
            Quoting.relative(
                requireNonNull(requireNonNull(compared).layout().getParent()), effect.job()));
    jobs.addColumn("Effect", Reconciliation.Effect::summary);
    GridDataFactory.fillDefaults().grab(true, true).hint(0, LEAST_HEIGHT).applyTo(jobs);
    notes = new Sentences(this);
  }

  @Override
  public void entered() {
    Pair pair = pair();
    if (!pair.equals(compared) || !failure.isEmpty()) {
      compared = pair;
      found = null;
      outcome = null;
      failure = "";
      working.cancel();
      list.show(List.of());
      jobs.show(List.of());
      comparing.ask(
          () ->
              new Reconciliation(
                  pair.layout(), pair.source().open(), ReconcileWizard.SCRIPTS, false));
    }
  }

  @Override
  public Verdict verdict() {
    if (!earlier.get().verdict().complete() || !pair().equals(compared)) {
      return Verdict.missing("Look at the differences.");
    }
    if (!failure.isEmpty()) {
      return Verdict.wrong(failure);
    }
    if (found == null || outcome == null) {
      return Verdict.missing("Comparing…");
    }
    if (found.differences().isEmpty()) {
      return Verdict.missing("The layout agrees with its source. There is nothing to change.");
    }
    return verdictOn(outcome);
  }

  /** Once the verdict is complete. */
  Map<Path, String> texts() {
    return requireNonNull(outcome).texts();
  }

  private static Verdict verdictOn(Reconciliation.Outcome outcome) {
    if (outcome.texts().isEmpty()) {
      return Verdict.missing("Tick the changes to make.");
    }
    Optional<Path> unsaved =
        outcome.texts().keySet().stream().filter(DifferencesForm::isUnsaved).findFirst();
    return Verdict.of(
            unsaved.map(
                file ->
                    file.getFileName()
                        + " has unsaved changes. Cancel, save it, and reconcile again."))
        .and(
            () ->
                outcome.effects().stream().anyMatch(effect -> effect.error().isPresent())
                    ? Verdict.warning(
                        "Some jobs will need mending by hand. The Problems view will lead you to the places.")
                    : Verdict.FINE);
  }

  private static boolean isUnsaved(Path path) {
    return Stream.of(FileBuffers.getTextFileBufferManager().getFileBuffers())
        .filter(buffer -> buffer.isDirty() && buffer.getLocation() != null)
        .anyMatch(
            buffer ->
                Places.pathOf(WorkspaceFiles.root().getFile(buffer.getLocation())).equals(path));
  }

  private Pair pair() {
    return new Pair(earlier.get().file(), earlier.get().source());
  }

  private void compared(Reconciliation reconciliation) {
    found = reconciliation;
    chosen.clear();
    chosen.addAll(reconciliation.differences());
    notes.inform(String.join("\n", reconciliation.notes()));
    workOut();
  }

  private void tick(int index, boolean ticked) {
    Difference difference = requireNonNull(found).differences().get(index);
    if (ticked) {
      chosen.add(difference);
    } else {
      chosen.remove(difference);
    }
    workOut();
  }

  private void workOut() {
    Reconciliation reconciliation = requireNonNull(found);
    Set<Difference> ticked = Set.copyOf(chosen);
    list.show(
        reconciliation.differences().stream()
            .map(
                each ->
                    new TickList.Row(
                        ticked.contains(each),
                        List.of(each.field(), each.kind().word(), each.column(), each.detail())))
            .toList());
    outcome = null;
    failure = "";
    working.ask(() -> reconciliation.outcome(ticked));
  }

  private void workedOut(Reconciliation.Outcome worked) {
    outcome = worked;
    jobs.show(worked.effects());
    recheck();
  }

  private void fail(String reason) {
    failure = reason;
    recheck();
  }
}
