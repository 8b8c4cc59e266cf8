package org.sluice.ui.wizards.rule;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.rule.Recipe;
import org.sluice.design.rule.SetFile;
import org.sluice.engine.plan.Selection;
import org.sluice.lang.edit.Quoting;
import org.sluice.ui.Forms;

/** A set file, and which of its entries a field takes. */
public final class SetFileForm extends RecipeForm {
  private static final List<Selection> SELECTIONS = List.of(Selection.values());

  private final Text path;
  private final Combo selection;
  private final SearchRows search;

  /** The search fields may include {@link Recipe#OWN_FIELD}. Paths start at the folder. */
  public SetFileForm(Composite parent, Path folder, List<String> searchFields, Runnable listener) {
    super(parent, listener);
    path = text(this, "Set f&ile:", "", 1);
    Forms.button(
        this,
        "Br&owse...",
        () ->
            Forms.chooseFile(getShell(), "Choose a Set File")
                .ifPresent(file -> path.setText(Quoting.relative(folder, file))));
    selection =
        combo(
            this, "Ta&ke:", SWT.READ_ONLY, SELECTIONS.stream().map(SetFileForm::labelOf).toList());
    selection.select(0);
    search = new SearchRows(this, searchFields, true);
    Forms.paragraph(
        this, "A search takes the rest of an entry whose first column equals the search field.");
  }

  public void show(SetFile set) {
    path.setText(set.path());
    selection.select(SELECTIONS.indexOf(set.selection()));
    search.show(set.searchField(), set.fallback());
  }

  @Override
  public SetFile value() {
    return new SetFile(
        path.getText().strip(),
        SELECTIONS.get(selection.getSelectionIndex()),
        search.searches() ? search.field() : null,
        search.fallback());
  }

  private static String labelOf(Selection selection) {
    return switch (selection) {
      case ANY -> "An entry at random";
      case ALL -> "Each entry in turn, over and over";
      case ONCE -> "Each entry in turn, then NULL";
      case SUFFIX -> "Each entry in turn, numbered from the second pass";
      case FIRST -> "The first entry";
      case LAST -> "The last entry";
      case ROW -> "One entry at random for all such fields of a record";
      case PERMUTE -> "Every combination with other such fields";
    };
  }
}
