package org.sluice.ui.wizards.rule;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.sluice.design.rule.LibraryEdits;
import org.sluice.design.rule.Rule;
import org.sluice.design.rule.RuleLibrary;
import org.sluice.design.rule.RuleSubject;
import org.sluice.design.rule.RuleTrial;
import org.sluice.ui.Forms;
import org.sluice.ui.Sentences;

/** What the library's editor shows: the rules, the selected one's example, and what edits them. */
final class LibraryPane extends Composite {

  private final Supplier<Path> file;
  private final Sentences notice;
  private final Button reload;
  private final RuleTable table;
  private final ExamplePane example;
  private final Sentences description;
  private final Map<Button, IntPredicate> enablement = new LinkedHashMap<>();
  private @Nullable LibraryEdits edits;
  private List<Rule> rules = List.of();

  LibraryPane(Composite parent, Supplier<Path> file, Runnable reloading) {
    super(parent, SWT.NONE);
    this.file = file;
    GridLayoutFactory.swtDefaults().spacing(8, 6).applyTo(this);
    notice = new Sentences(this);
    reload = Forms.button(this, "Discard My Changes and Reload", reloading);
    GridDataFactory.swtDefaults().applyTo(reload);
    var bar = new Composite(this, SWT.NONE);
    RowLayoutFactory.fillDefaults().spacing(6).applyTo(bar);
    GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(bar);
    button(bar, "Add...", _ -> true, this::add);
    button(bar, "Edit...", row -> row >= 0, this::edit);
    button(bar, "Remove", row -> row >= 0, this::remove);
    button(bar, "Move Up", row -> row > 0, () -> move(-1));
    button(bar, "Move Down", row -> row >= 0 && row < rules.size() - 1, () -> move(1));
    button(
        bar,
        "Apply Rules...",
        _ -> !rules.isEmpty(),
        () -> ApplyRulesWizard.open(getShell(), file.get()));
    var sash = new SashForm(this, SWT.HORIZONTAL);
    GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(sash);
    table = new RuleTable(sash);
    example = new ExamplePane(sash);
    sash.setWeights(3, 2);
    sash.setSashWidth(8);
    description = new Sentences(this);
    table.onSelect(_ -> follow());
    table.onOpen(_ -> edit());
    refuse("");
  }

  private void button(Composite bar, String label, IntPredicate enabled, Runnable action) {
    Button button = Forms.button(bar, label, action);
    button.setLayoutData(null);
    enablement.put(button, enabled);
  }

  @Override
  public boolean setFocus() {
    return table.setFocus();
  }

  void show(LibraryEdits library) {
    offerReload(false);
    notice.inform("");
    if (!library.equals(edits)) {
      edits = library;
      refresh();
    }
  }

  /** Shows why there is nothing to edit. */
  void refuse(String reason) {
    edits = null;
    offerReload(false);
    notice.fail(reason);
    refresh();
  }

  void showConflict(String text) {
    offerReload(true);
    notice.warn(text);
  }

  /** Follows an edit, and keeps the selection with its rule, or else in its place. */
  void refresh() {
    int before = row();
    Optional<Rule> selected = table.selected();
    rules = edits == null ? List.of() : edits.rules();
    table.show(rules);
    select(selected.filter(rules::contains).map(rules::indexOf).orElse(before));
  }

  private void select(int row) {
    if (!rules.isEmpty()) {
      table.select(Math.clamp(row, 0, rules.size() - 1));
    }
    follow();
  }

  private void follow() {
    boolean empty = edits != null && rules.isEmpty();
    description.inform(
        table
            .selected()
            .map(Rule::description)
            .orElse(empty ? "This library has no rule yet. Add... makes one." : ""));
    enablement.forEach(
        (button, enabled) -> button.setEnabled(edits != null && enabled.test(row())));
    table
        .selected()
        .map(rule -> new RuleTrial(rule.recipe(), RuleSubject.in(library().folder())))
        .ifPresentOrElse(example::showUnchecked, example::clear);
  }

  private void offerReload(boolean offered) {
    reload.setVisible(offered);
    ((GridData) reload.getLayoutData()).exclude = !offered;
  }

  private int row() {
    return table.selected().map(rules::indexOf).orElse(-1);
  }

  private RuleLibrary library() {
    return new RuleLibrary(file.get(), rules);
  }

  private void add() {
    EditRuleWizard.ask(getShell(), library(), null).ifPresent(this::add);
  }

  void add(Rule rule) {
    if (edits != null) {
      edits.add(rule);
      select(rules.size() - 1);
    }
  }

  /** The file may be read anew while the wizard is open, so the rule is found again after it. */
  private void edit() {
    Rule old = table.selected().orElseThrow();
    Optional<Rule> edited = EditRuleWizard.ask(getShell(), library(), old);
    int row = rules.stream().map(Rule::name).toList().indexOf(old.name());
    if (row < 0) {
      edited.ifPresent(this::add);
    } else {
      edited.ifPresent(rule -> requireNonNull(edits).replace(row, rule));
    }
  }

  private void remove() {
    requireNonNull(edits).remove(row());
  }

  private void move(int step) {
    requireNonNull(edits).move(row(), row() + step);
  }
}
