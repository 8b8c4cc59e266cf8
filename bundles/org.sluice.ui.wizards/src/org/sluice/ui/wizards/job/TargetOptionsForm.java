package org.sluice.ui.wizards.job;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.guide.Modes;
import org.sluice.design.guide.Summaries;
import org.sluice.design.guide.Totals;
import org.sluice.design.job.DraftTarget;
import org.sluice.design.job.Formats;
import org.sluice.design.job.JobDraft;
import org.sluice.engine.plan.Change;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.ui.Forms;
import org.sluice.ui.wizards.layout.SampleGrid;
import org.sluice.ui.wizards.page.FormDialog;

/** Chooses how a target is written, which rows it gets, and what they add up to. */
public final class TargetOptionsForm extends OptionsForm {
  private final int index;
  private final SampleGrid sample;

  private TargetOptionsForm(Composite parent, JobDraft draft, int index) {
    super(parent, draft);
    this.index = index;
    DraftTarget target = draft.target(index);
    List<FieldPicker.Entry> fields = FieldPicker.entriesOf(draft);
    var tabs = new CTabFolder(this, SWT.BORDER);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(tabs);

    Composite writing = Grids.compact(tab(tabs, "Writing"), 4);
    ((GridData) writing.getLayoutData()).grabExcessHorizontalSpace = true;
    createMode(writing, target);
    if (target.format().store() == null) {
      createTextFormat(writing, target);
    }
    Composite rows = tab(tabs, "Rows");
    filters(rows, fields);
    limits(Grids.compact(rows, 4), StatementKind.OUTSKIP, StatementKind.OUTCOLLECT);
    var aggregates = new AggregateEditor(tab(tabs, "Aggregates"), target.aggregates(), fields);
    bind(aggregates::aggregates, (changed, list) -> Totals.apply(sectionOf(changed), list));

    tabs.setSelection(0);
    sample = Grids.sample(this);
  }

  /** Waits for the user, and returns the changed draft on OK. */
  public static Optional<JobDraft> open(Shell shell, JobDraft draft, int index) {
    return FormDialog.ask(
        shell,
        "Target Options",
        "Choose how " + draft.target(index).address() + " is written, and which rows it gets.",
        parent -> new TargetOptionsForm(parent, draft, index),
        OptionsForm::result);
  }

  private static Composite tab(CTabFolder tabs, String name) {
    var content = new Composite(tabs, SWT.NONE);
    GridLayoutFactory.swtDefaults().margins(8, 8).applyTo(content);
    var tab = new CTabItem(tabs, SWT.NONE);
    tab.setText(name);
    tab.setControl(content);
    return content;
  }

  private void createMode(Composite grid, DraftTarget target) {
    DropDown<Change.Mode> mode =
        DropDown.labelled(
            grid, "&If it exists:", Modes.of(target), each -> Modes.wording(each, target.format()));
    mode.select(target.mode());
    if (Formats.isDatabase(target.format())) {
      createKeys(grid, target, mode);
    } else {
      GridDataFactory.fillDefaults().span(2, 1).applyTo(new Label(grid, SWT.NONE));
      bind(mode::selected, (draft, chosen) -> Modes.apply(sectionOf(draft), chosen, ""));
    }
  }

  private void createKeys(Composite grid, DraftTarget target, DropDown<Change.Mode> mode) {

    Text keys = Forms.field(grid, "Mat&ch on:", SWT.NONE, 1);
    ((GridData) keys.getLayoutData()).widthHint = 160;
    keys.setMessage("For an update: key fields, with commas between");
    keys.setText(String.join(", ", target.keys()));
    keys.setEnabled(Modes.takesKeys(target.mode()));
    mode.onSelect(chosen -> keys.setEnabled(Modes.takesKeys(chosen)));
    bind(
        () -> Map.entry(mode.selected(), keys.getText()),
        (draft, chosen) -> Modes.apply(sectionOf(draft), chosen.getKey(), chosen.getValue()));
  }

  private void createTextFormat(Composite grid, DraftTarget target) {
    List<String> usual =
        target.format() == ProcessKind.CSV
            ? List.of(",", ";", "\t", "|")
            : List.of("\t", ",", ";", "|", "");
    DropDown<String> separator =
        DropDown.labelled(
            grid,
            "&Separator:",
            Stream.concat(usual.stream(), Stream.of(target.separator())).distinct().toList(),
            Summaries::separator);
    separator.select(target.separator());
    bind(separator::selected, (draft, text) -> sectionOf(draft).withSeparator(text));
    text(
        grid,
        "Fr&ame:",
        "A quote to put around every value",
        target.frame(),
        (draft, text) -> sectionOf(draft).withFrame(text));
    setting(grid, "Charse&t:", "UTF-8", StatementKind.CHARSET);
    setting(grid, "N&ULL is written as:", "Nothing", StatementKind.NULL_STR);
    text(
        grid,
        "&Header:",
        "A line before the rows",
        target.header(),
        (draft, text) -> sectionOf(draft).withHeader(text));
    text(
        grid,
        "F&ooter:",
        "A line after the rows",
        target.footer(),
        (draft, text) -> sectionOf(draft).withFooter(text));
  }

  @Override
  DraftTarget sectionOf(JobDraft draft) {
    return draft.target(index);
  }

  @Override
  void showSample(JobDraft draft) {
    sample.show(draft, index);
  }
}
