package org.sluice.ui.diagram.mapping;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.JobDraft;
import org.sluice.design.mapping.MappingEdits;
import org.sluice.flow.model.mapping.Element;
import org.sluice.flow.model.mapping.Link;
import org.sluice.flow.model.mapping.Medium;
import org.sluice.flow.model.mapping.Row;
import org.sluice.flow.model.mapping.Stage;
import org.sluice.flow.model.mapping.StageKind;
import org.sluice.ui.diagram.Actions;
import org.sluice.ui.wizards.job.SourceOptionsForm;
import org.sluice.ui.wizards.job.TargetOptionsForm;
import org.sluice.ui.wizards.layout.FieldDialog;
import org.sluice.ui.wizards.layout.FieldRules;
import org.sluice.ui.wizards.layout.TargetLayoutDialog;

/**
 * The entries of the context menu for a part of a mapping, with which the keyboard does all a mouse
 * can.
 */
final class MappingMenu {
  private final MappingEditor editor;
  private final MappingEdits edits;
  private final IMenuManager menu;
  private final Shell shell;

  MappingMenu(MappingEditor editor, MappingEdits edits, IMenuManager menu) {
    this.editor = editor;
    this.edits = edits;
    this.menu = menu;
    this.shell = editor.getSite().getShell();
  }

  void fill(Element selected) {
    Element element = selected instanceof Link link ? link.getTarget() : selected;
    if (element instanceof Row row) {
      addMapping(row);
      edits
          .fieldOf(row)
          .ifPresent(
              field -> addField(row, edits.fieldsOf(row.getStage()).orElseThrow(), field.index()));
    }
    menu.add(new Separator());
    MappingEditor.stageOf(element).ifPresent(this::addStage);
    menu.add(Actions.of("&Show in Script", () -> editor.showInScript(element)));
  }

  private void addMapping(Row row) {
    var layouts = new ArrayList<Stage>();
    for (Stage stage : editor.targetsOf(row)) {
      if (stage.getKind() == StageKind.ACTION) {
        menu.add(Actions.of("Add as Sort &Key", () -> editor.edit(_ -> edits.map(row, stage))));
      } else {
        layouts.add(stage);
      }
    }
    menu.add(
        Actions.choice(
            "&Map To", layouts, Stage::getTitle, stage -> editor.edit(_ -> edits.map(row, stage))));
  }

  private void addField(Row row, DraftFields fields, int index) {
    if (MappingGestures.isMovable(row)) {
      addRules(fields, index);
      List<Row> rows = row.getStage().getRows();
      int place = rows.indexOf(row);
      if (place > 0) {
        menu.add(
            Actions.of("Move U&p", () -> editor.edit(_ -> edits.move(row, rows.get(place - 1)))));
      }
      if (place < rows.size() - 1) {
        menu.add(
            Actions.of("Move Do&wn", () -> editor.edit(_ -> edits.move(row, rows.get(place + 1)))));
      }
    }
    menu.add(dialog("&Edit Field...", () -> FieldDialog.edit(shell, fields, index)));
  }

  private void addRules(DraftFields fields, int index) {
    var rules = new MenuManager("&Apply Rule");
    rules.add(dialog("&Create Rule...", () -> FieldRules.create(shell, fields, List.of(index))));
    rules.add(dialog("&Browse Rule...", () -> FieldRules.browse(shell, fields, List.of(index))));
    menu.add(rules);
    if (fields.isUnmaskable(index)) {
      menu.add(Actions.of("Remo&ve Rule", () -> editor.edit(_ -> fields.unmask(List.of(index)))));
    }
  }

  private void addStage(Stage stage) {
    edits
        .fieldsOf(stage)
        .ifPresent(
            fields -> menu.add(dialog("Add &Field...", () -> FieldDialog.add(shell, fields))));
    if (edits.sectionOf(stage).isEmpty()) {
      return;
    }
    JobDraft draft = edits.draft();
    int index = stage.getIndex();
    menu.add(Actions.of("Add Fi&lter...", () -> askForFilter(stage)));
    if (stage.getKind() == StageKind.OUTPUT) {
      menu.add(
          dialog("&Target Field Layout...", () -> TargetLayoutDialog.open(shell, draft, index)));
      menu.add(dialog("Target &Options...", () -> TargetOptionsForm.open(shell, draft, index)));
    } else if (stage.getMedium() != Medium.GENERATOR) {
      menu.add(dialog("Source &Options...", () -> SourceOptionsForm.open(shell, draft, index)));
    }
  }

  private IAction dialog(String label, Supplier<Optional<JobDraft>> ask) {
    return Actions.of(
        label, () -> ask.get().ifPresent(changed -> editor.apply(edits.draft(), changed)));
  }

  private void askForFilter(Stage stage) {
    var dialog =
        new InputDialog(
            shell, "Add Filter", "Keep the records where:", "", text -> text.isBlank() ? "" : null);
    if (dialog.open() == Window.OK) {
      editor.edit(_ -> edits.narrow(stage, dialog.getValue()));
    }
  }
}
