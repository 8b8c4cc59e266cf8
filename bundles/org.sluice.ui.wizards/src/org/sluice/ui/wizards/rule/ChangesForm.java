package org.sluice.ui.wizards.rule;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.rule.RuleChange;
import org.sluice.design.rule.ScriptChanges;
import org.sluice.engine.failure.JobFailure;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.ui.Forms;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.preview.Values;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.Verdict;

/** What rules would change in scripts, a field a row. Only the ticked changes are made. */
final class ChangesForm extends Form {
  private static final Point TABLE_SIZE = new Point(580, 280);
  private static final int NOTES_HEIGHT = 50;

  private final Supplier<Function<BooleanSupplier, List<ScriptChanges>>> search;
  private final Ticks<Row> table;
  private final ExamplePane example;
  private final Text before;
  private final Text after;
  private final Text notes;
  private final Latest<List<ScriptChanges>> surveying;
  private final Latest<List<JobFiles.Rewrite>> checking;
  private AtomicBoolean abandoned = new AtomicBoolean();
  private List<JobFiles.Rewrite> rewrites = List.of();
  private Verdict verdict = Verdict.missing("Go on to see the changes.");

  private record Row(ScriptChanges script, String scriptName, RuleChange change) {
    List<String> texts() {
      return List.of(
          change.field().name(),
          change.rule().name(),
          scriptName,
          change.section(),
          change.doubt());
    }
  }

  /**
   * Each time that the form comes into view, it asks for a search and runs it in the background.
   */
  ChangesForm(Composite parent, Supplier<Function<BooleanSupplier, List<ScriptChanges>>> search) {
    super(parent, 3);
    this.search = search;
    table =
        new Ticks<>(this, Row::texts, this::check, "Field", "Rule", "Script", "Section", "Caution");
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(TABLE_SIZE).applyTo(table);
    example = new ExamplePane(this);

    before = Forms.field(this, "Value now:", SWT.READ_ONLY, 2);
    after = Forms.field(this, "New value:", SWT.READ_ONLY, 2);
    notes = Forms.field(this, "Notes:", SWT.READ_ONLY | SWT.MULTI | SWT.WRAP | SWT.V_SCROLL, 2);
    ((GridData) notes.getLayoutData()).heightHint = NOTES_HEIGHT;
    surveying = new Latest<>("Look through the scripts", this, this::show, this::fail);
    checking = new Latest<>("Check the changes", this, this::accept, this::fail);
    table.onSelect(this::showSelected);
    addListener(SWT.Dispose, _ -> abandoned.set(true));
  }

  /** The scripts with the ticked changes, once the verdict is complete. */
  List<JobFiles.Rewrite> rewrites() {
    return rewrites;
  }

  @Override
  public Verdict verdict() {
    return verdict;
  }

  @Override
  public void entered() {
    abandoned.set(true);
    abandoned = new AtomicBoolean();
    BooleanSupplier cancelled = abandoned::get;
    Function<BooleanSupplier, List<ScriptChanges>> work = search.get();
    checking.cancel();
    table.show(List.of(), _ -> false);
    verdict = Verdict.missing("Looking through the scripts...");
    surveying.askAtOnce(() -> work.apply(cancelled));
  }

  private void show(List<ScriptChanges> scripts) {
    var rows = new ArrayList<Row>();
    for (ScriptChanges script : scripts) {
      String name = nameOf(script);
      script.changes().forEach(change -> rows.add(new Row(script, name, change)));
    }
    table.show(rows, row -> row.change().doubt().isEmpty());
    notes.setText(
        scripts.stream()
            .flatMap(script -> script.notes().stream().map(note -> nameOf(script) + ": " + note))
            .collect(Collectors.joining("\n")));
    showSelected();
    check();
  }

  private void showSelected() {
    Optional<RuleChange> selected = table.selected().map(Row::change);
    before.setText(
        selected.map(change -> Values.display(change.field().value().text())).orElse(""));
    after.setText(selected.map(change -> Values.display(change.value())).orElse(""));
    selected.map(RuleChange::trial).ifPresentOrElse(example::showUnchecked, example::clear);
  }

  private void check() {
    var ticked = new IdentityHashMap<ScriptChanges, List<RuleChange>>();
    for (Row row : table.ticked()) {
      ticked.computeIfAbsent(row.script(), _ -> new ArrayList<>()).add(row.change());
    }
    if (ticked.isEmpty()) {
      checking.cancel();
      verdict =
          Verdict.missing(
              table.isEmpty() ? "There is nothing to change." : "Tick the changes to make.");
    } else {
      verdict = Verdict.missing("Checking the changed scripts...");
      checking.ask(
          () ->
              ticked.entrySet().stream()
                  .map(each -> rewrite(each.getKey(), each.getValue()))
                  .toList());
    }
    recheck();
  }

  private static JobFiles.Rewrite rewrite(ScriptChanges script, List<RuleChange> chosen) {
    try {
      return new JobFiles.Rewrite(script.draft(), script.applied(chosen));
    } catch (UnwritableException e) {
      throw new JobFailure(
          nameOf(script) + " cannot take all the ticked changes. " + e.getMessage());
    }
  }

  private void accept(List<JobFiles.Rewrite> checked) {
    rewrites = checked;
    verdict =
        notes.getText().isEmpty()
            ? Verdict.FINE
            : Verdict.warning("Read the notes below before you go on.");
    recheck();
  }

  private void fail(String reason) {
    verdict = Verdict.wrong(reason);
    recheck();
  }

  private static String nameOf(ScriptChanges script) {
    Path file = script.draft().file();
    return WorkspaceFiles.find(file)
        .map(found -> found.getProjectRelativePath().toString())
        .orElse(file.toString());
  }
}
