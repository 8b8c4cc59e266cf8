package org.sluice.ui.wizards.job;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.sluice.design.guide.JoinedRows;
import org.sluice.design.guide.Joins;
import org.sluice.design.guide.Step;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.Join;
import org.sluice.ui.wizards.layout.SampleGrid;

/** The page that pairs the fields of two sources, above the joined rows. */
final class JoinForm extends StepForm {
  private final FieldPicker left;
  private final FieldPicker right;
  private final RowTable<Join.Match> matches;
  private final DropDown<JoinedRows> rows;
  private final Label sides;
  private final SampleGrid sample;

  JoinForm(Composite parent, JobSession session) {
    super(parent, session, Step.JOIN);
    Composite kind = Grids.compact(this, 3);
    rows = DropDown.labelled(kind, "&Keep:", List.of(JoinedRows.values()), JoinedRows::wording);
    rows.onSelect(kept -> edit(kept::applyTo));
    sides = new Label(kind, SWT.NONE);
    GridDataFactory.swtDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(sides);

    Composite top = Grids.filling(this, 3);
    ((GridLayout) top.getLayout()).makeColumnsEqualWidth = true;
    left = new FieldPicker(top, "&Left:", "Left field", SWT.SINGLE);
    right = new FieldPicker(top, "Ri&ght:", "Right field", SWT.SINGLE);
    right.onOpen(() -> when(this::hasPair, this::add));

    Composite pairs = Grids.filling(top, 1);
    Composite buttons = Grids.compact(pairs, 2);
    matches = new RowTable<>(pairs, SWT.SINGLE);
    matches.addColumn("Rows match if", match -> match.leftField() + " = " + match.rightField());
    button(buttons, "&Add Match", this::hasPair, this::add);
    button(buttons, "&Remove Match", () -> matches.selected().isPresent(), this::remove);

    sample = Grids.sample(this);
  }

  @Override
  public void entered() {
    super.entered();
    session.change(Joins::proposed);
  }

  @Override
  void show(JobDraft draft) {
    if (draft.sources().size() != 2) {
      return;
    }
    Join join = Joins.of(draft);
    rows.select(JoinedRows.of(join));
    sides.setText(
        LegacyActionTools.escapeMnemonics(
            "Left is " + join.left() + ", and right is " + join.right() + "."));
    left.show(FieldPicker.entriesOf(Joins.left(draft)));
    right.show(FieldPicker.entriesOf(Joins.right(draft)));
    matches.show(join.matches());
    sample.showRecord(draft);
  }

  private boolean hasPair() {
    return left.hasSelection() && right.hasSelection();
  }

  private void add() {
    var added = new Join.Match(left.selection().getFirst(), right.selection().getFirst());
    edit(join -> Joins.withMatches(join, Stream.concat(join.matches().stream(), Stream.of(added))));
  }

  private void remove() {
    Join.Match removed = matches.selected().orElseThrow();
    edit(
        join ->
            Joins.withMatches(
                join, join.matches().stream().filter(match -> !match.equals(removed))));
  }

  private void edit(UnaryOperator<Join> edit) {
    session.change(draft -> Joins.change(draft, edit));
  }
}
