package org.sluice.ui.wizards.job;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.guide.Review;
import org.sluice.design.guide.Step;
import org.sluice.design.guide.UsualMasks;
import org.sluice.design.guide.WrittenField;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.RecordField;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.wizards.layout.FieldRules;
import org.sluice.ui.wizards.layout.SampleGrid;

/** The page on which each personal field of each target is masked, removed or kept clear. */
final class PersonalForm extends StepForm {
  private final DropDown<Integer> targets;
  private final Button allFields;
  private final RowTable<WrittenField> fields;
  private final SampleGrid sample;

  PersonalForm(Composite parent, JobSession session) {
    super(parent, session, Step.PERSONAL);
    Composite top = Grids.filling(this, 2);
    Composite buttons = Grids.compact(top, 1);
    button(
        buttons,
        "&Mask All",
        () -> session.settled().filter(Review::exposes).isPresent(),
        this::maskAll);
    button(buttons, "&Create Rule...", this::hasField, () -> applyRule(FieldRules::create));
    button(buttons, "Br&owse Rule...", this::hasField, () -> applyRule(FieldRules::browse));
    button(buttons, "&Unmask", this::hasField, () -> change(DraftFields::unmask));
    button(buttons, "&Remove", this::hasField, this::remove);

    Composite list = Grids.filling(top, 1);
    Composite above = Grids.compact(list, 3);
    targets =
        DropDown.labelled(
            above, "&Target:", List.of(), index -> session.draft().target(index).address());
    GridDataFactory.fillDefaults().grab(true, false).applyTo(targets.control());
    targets.onSelect(_ -> showOtherRows());
    allFields = Grids.checkBox(above, "Show &all fields");
    allFields.addListener(SWT.Selection, _ -> showOtherRows());
    fields = new RowTable<>(list, SWT.MULTI | SWT.CHECK);
    fields.addColumn("Keep clear", _ -> "");
    fields.addColumn("Field", written -> written.field().name());
    fields.addColumn("Written as", WrittenField::wording);
    fields.onSelect(this::revealField);
    fields.onTick(WrittenField::keptClear, this::keepClear);

    sample = Grids.sample(this);
  }

  @Override
  public void entered() {
    session.forgetNotice();
    JobDraft draft = session.draft();
    targets.offer(List.of());
    targets.offer(IntStream.range(0, draft.targets().size()).boxed().toList());
    IntStream.range(0, draft.targets().size())
        .filter(index -> draft.target(index).fields().list().stream().anyMatch(DraftField::exposed))
        .findFirst()
        .ifPresent(targets::select);
    if (draft.fields().stream().noneMatch(RecordField::personal)) {
      allFields.setSelection(true);
    }
    showOtherRows();
  }

  private void showOtherRows() {
    fields.deselect();
    refresh();
  }

  @Override
  void show(JobDraft draft) {
    List<WrittenField> listed =
        WrittenField.allOf(draft.target(targets.selected())).stream()
            .filter(written -> allFields.getSelection() || written.matters())
            .toList();
    fields.show(listed);
    sample.show(draft, targets.selected());
    fields
        .selected()
        .or(() -> listed.stream().filter(WrittenField::matters).findFirst())
        .map(WrittenField::field)
        .ifPresent(sample::reveal);
  }

  private void revealField() {
    fields.selected().map(WrittenField::field).ifPresent(sample::reveal);
  }

  private boolean hasField() {
    return fields.selected().isPresent();
  }

  private List<Integer> selection() {
    return fields.selection().stream().map(written -> written.field().index()).toList();
  }

  private void applyRule(RuleDialog dialog) {
    session.ask(
        draft -> dialog.open(getShell(), draft.target(targets.selected()).fields(), selection()));
  }

  private void maskAll() {
    session.change(
        draft -> UsualMasks.applyTo(draft, UserConnections.surroundings(draft.folder())));
  }

  private void remove() {
    change(DraftFields::remove);
    fields.deselect();
  }

  private void change(BiFunction<DraftFields, List<Integer>, JobDraft> change) {
    int target = targets.selected();
    List<Integer> selected = selection();
    session.change(draft -> change.apply(draft.target(target).fields(), selected));
  }

  private void keepClear(WrittenField written, boolean clear) {
    int target = targets.selected();
    session.change(draft -> written.keepClear(draft.target(target).fields(), clear));
  }
}
