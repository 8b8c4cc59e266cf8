package org.sluice.ui.wizards.layout;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.DraftTarget;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.TargetLayout;
import org.sluice.ui.LongTable;

/** The fields of a target, with all that can be done to them. */
final class TargetFieldsPane extends Composite {
  private final Consumer<TargetLayout> onChange;
  private final Consumer<DraftField> onSelect;
  private final LongTable<DraftField> list;
  private final Button automatic;
  private final List<FieldCommand> commands = new ArrayList<>();
  private final MenuManager menu = new MenuManager();
  private final Deque<TargetLayout> earlier = new ArrayDeque<>();
  private TargetLayout layout;

  /** The first listener is to {@link #show} the layout that it gets. */
  TargetFieldsPane(
      Composite parent,
      DraftTarget target,
      Consumer<TargetLayout> onChange,
      Consumer<DraftField> onSelect) {
    super(parent, SWT.NONE);
    this.onChange = onChange;
    this.onSelect = onSelect;
    layout = TargetLayout.of(target.draft(), target.index());
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 4).applyTo(this);
    var heading = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(7).spacing(6, 0).applyTo(heading);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(heading);
    var caption = new Label(heading, SWT.NONE);
    caption.setText("&Target: " + LegacyActionTools.escapeMnemonics(target.title()));
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(1, SWT.DEFAULT)
        .applyTo(caption);
    list = new LongTable<>(this);
    list.setCaption(caption);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(list);
    var side = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 4).applyTo(side);
    GridDataFactory.fillDefaults().applyTo(side);
    addColumns();
    addValueCommands(heading);
    addOrderCommands(side);
    automatic = new Button(side, SWT.CHECK);
    automatic.setText("Renumber automaticall&y");
    automatic.setSelection(true);
    list.onSelect(this::showSelection);
    table().setMenu(menu.createContextMenu(table()));
    addListener(SWT.Dispose, _ -> menu.dispose());
    setTabList(new Control[] {list, heading, side});
  }

  Table table() {
    return list.table();
  }

  void show(TargetLayout shown) {
    layout = shown;
    list.show(layout.list());
    showSelection();
  }

  void copy(List<String> references, int at) {
    TargetLayout copied = layout.copy(references, at);
    JobDraft widened = Widening.after(layout.draft(), copied.draft());
    change(new TargetLayout(copied.fields().in(widened), copied.emptied()), at, references.size());
  }

  /** Moves the selected fields before the one at an index, or else to the end. */
  void moveBefore(int index) {
    List<Integer> moved = list.selected();
    int first = index - (int) moved.stream().filter(each -> each < index).count();
    change(layout.with(fields().move(moved, index)), first, moved.size());
  }

  private void addColumns() {
    list.addColumn("Target field", DraftField::name, FieldTexts::icon);
    list.addColumn("Kind", FieldTexts::kind);
    list.addColumn("Type", field -> FieldTexts.type(field.type()));
    list.addColumn("Position", field -> field.definition().position());
    if (fields().hasColumns()) {
      list.addColumn("Column", DraftField::column);
    } else {
      list.addColumn("Size", field -> field.definition().size());
    }
    list.addColumn("Personal", FieldTexts::protection, FieldTexts::protectionIcon);
    list.addColumn("Value", field -> field.value().text());
  }

  private void addValueCommands(Composite buttons) {
    var rules = new MenuManager("Apply Rule");
    menu.add(rules);
    rules.add(
        command(
            buttons,
            "&Create Rule...",
            this::anySelected,
            () ->
                FieldRules.create(getShell(), fields(), list.selected()).ifPresent(this::change)));
    rules.add(
        command(
            buttons,
            "&Browse Rule...",
            this::anySelected,
            () ->
                FieldRules.browse(getShell(), fields(), list.selected()).ifPresent(this::change)));
    menu.add(
        command(
            buttons,
            "Remo&ve Rule",
            () -> list.selected().stream().anyMatch(fields()::isUnmaskable),
            () -> change(fields().unmask(list.selected()))));
    menu.add(
        command(
            buttons,
            "&Keep Clear",
            () -> !exposed().isEmpty(),
            () -> change(fields().keepClear(exposed(), true))));
    menu.add(new Separator());
    FieldCommand edit =
        command(
            buttons,
            "&Edit...",
            () -> list.selected().size() == 1,
            () ->
                FieldDialog.edit(getShell(), fields(), list.selected().getFirst())
                    .ifPresent(this::change));
    list.onOpen(edit::run);
    menu.add(edit);
    menu.add(
        command(
            buttons,
            "&New Field...",
            () -> true,
            () ->
                FieldDialog.add(getShell(), fields())
                    .ifPresent(added -> change(layout.with(added), layout.list().size(), 1))));
    menu.add(new Separator());
  }

  private void addOrderCommands(Composite buttons) {
    FieldCommand up =
        command(
            buttons,
            "Move &Up",
            () -> anySelected() && list.selected().getFirst() > 0,
            () -> moveBefore(list.selected().getFirst() - 1));
    FieldCommand down =
        command(
            buttons,
            "Move &Down",
            () -> anySelected() && list.selected().getLast() < layout.list().size() - 1,
            () -> moveBefore(list.selected().getLast() + 2));
    FieldCommand remove =
        command(buttons, "&Remove", this::anySelected, () -> remove(list.selected()));
    list.onKey(SWT.ALT, SWT.ARROW_UP, up::run);
    list.onKey(SWT.ALT, SWT.ARROW_DOWN, down::run);
    list.onKey(SWT.NONE, SWT.DEL, remove::run);
    Stream.of(up, down, remove).forEach(menu::add);
    command(
        buttons,
        "Re&move All",
        () -> !layout.list().isEmpty(),
        () -> remove(layout.list().stream().map(DraftField::index).toList()));
    command(buttons, "Renumber", () -> !layout.emptied(), () -> change(fields().renumber()));
    var undo =
        new FieldCommand("Undo", () -> !earlier.isEmpty(), () -> onChange.accept(earlier.pop()));
    commands.add(undo);
    list.onKey(SWT.MOD1, 'z', undo::run);
    menu.add(new Separator());
    menu.add(undo);
  }

  private FieldCommand command(
      Composite buttons, String label, BooleanSupplier possible, Runnable action) {
    var command = new FieldCommand(label, possible, action);
    command.addButtonTo(buttons);
    commands.add(command);
    return command;
  }

  private void remove(List<Integer> indexes) {
    TargetLayout rest = layout.remove(indexes, automatic.getSelection());
    change(rest, Math.min(indexes.getFirst(), rest.list().size() - 1), rest.emptied() ? 0 : 1);
  }

  private void change(JobDraft changed) {
    change(layout.with(changed));
    table().setFocus();
  }

  private void change(TargetLayout changed) {
    earlier.push(layout);
    onChange.accept(changed);
  }

  /** Changes the layout, and selects so many of its fields from an index on. */
  private void change(TargetLayout changed, int first, int count) {
    change(changed);
    list.select(IntStream.range(first, first + count).boxed().toList());
    showSelection();
  }

  private void showSelection() {
    commands.forEach(FieldCommand::update);
    list.selectedRows().stream().findFirst().ifPresent(onSelect);
  }

  private List<Integer> exposed() {
    return list.selectedRows().stream().filter(DraftField::exposed).map(DraftField::index).toList();
  }

  private boolean anySelected() {
    return table().getSelectionCount() > 0;
  }

  private DraftFields fields() {
    return layout.fields();
  }
}
