package org.sluice.ui.wizards.rule;

import java.util.List;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;
import org.jspecify.annotations.Nullable;
import org.sluice.design.rule.FieldMatcher;
import org.sluice.design.rule.Recipe;
import org.sluice.design.rule.Rule;
import org.sluice.design.rule.RuleKind;
import org.sluice.ui.Forms;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Verdict;

/** The first page of a rule: its kind, its library and its name. */
final class KindForm extends Form {
  private static final int COLUMN_GAP = 24;

  private final RuleHome home;
  private final Text name;
  private final Text description;
  private RuleKind kind;
  private String proposedName = "";
  private boolean onKind = true;

  /** A rule without a name is called after its kind, until the user names it. */
  KindForm(Composite parent, List<RuleKind> kinds, Rule start, Function<KindForm, RuleHome> homes) {
    super(parent, 2);
    kind = start.recipe().kind();
    var tree = new Tree(this, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(0, 0).applyTo(tree);
    List<TreeColumn> columns =
        List.of(new TreeColumn(tree, SWT.NONE), new TreeColumn(tree, SWT.NONE));
    addGroup(tree, "Protection Rules", kinds.stream().filter(RuleKind::protects).toList());
    addGroup(tree, "Generation Rules", kinds.stream().filter(each -> !each.protects()).toList());
    for (TreeColumn column : columns) {
      column.pack();
      column.setWidth(column.getWidth() + COLUMN_GAP);
    }
    tree.addListener(
        SWT.Selection, event -> choose(event.item == null ? null : event.item.getData()));
    home = homes.apply(this);
    name = Forms.field(this, "&Rule name:", SWT.NONE, 1);
    name.setText(start.name());
    proposeName();
    description = Forms.field(this, "&Description:", SWT.NONE, 1);
    description.setMessage("optional");
    description.setText(start.description());
  }

  private void addGroup(Tree tree, String title, List<RuleKind> kinds) {
    if (kinds.isEmpty()) {
      return;
    }
    var group = new TreeItem(tree, SWT.NONE);
    group.setText(title);
    for (RuleKind each : kinds) {
      var item = new TreeItem(group, SWT.NONE);
      item.setText(new String[] {each.label(), each.summary()});
      item.setData(each);
    }
    group.setExpanded(true);
    if (kinds.contains(kind)) {
      tree.setSelection(group.getItem(kinds.indexOf(kind)));
    }
  }

  private void choose(@Nullable Object chosen) {
    onKind = chosen instanceof RuleKind;
    if (chosen instanceof RuleKind other) {
      kind = other;
      proposeName();
    }
  }

  void homeChanged() {
    proposeName();
    recheck();
  }

  private void proposeName() {
    if (name.getText().equals(proposedName)) {
      proposedName = Rule.freeName(kind.label(), home.takenNames());
      name.setText(proposedName);
    }
  }

  RuleKind kind() {
    return kind;
  }

  RuleHome home() {
    return home;
  }

  Rule rule(Recipe recipe, List<FieldMatcher> matchers) {
    return new Rule(name.getText().strip(), description.getText().strip(), recipe, matchers);
  }

  @Override
  public Verdict verdict() {
    return onKind
        ? home.verdict()
            .and(() -> Verdict.of(Rule.problemWithName(name.getText().strip(), home.takenNames())))
        : Verdict.missing("Choose a kind of rule.");
  }
}
