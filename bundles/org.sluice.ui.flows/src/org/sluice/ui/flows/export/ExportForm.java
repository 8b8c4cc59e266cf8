package org.sluice.ui.flows.export;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.source.Sources;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.export.Export;
import org.sluice.flow.export.RunnerPlatform;
import org.sluice.flow.file.ModelFileException;
import org.sluice.flow.run.FlowCheck;
import org.sluice.flow.run.FlowPlan;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.ui.Forms;
import org.sluice.ui.Sentences;
import org.sluice.ui.flows.Listing;
import org.sluice.ui.run.RunConfigurations;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.Verdict;

/** Asks for a runner's platform and place, and shows its text. */
final class ExportForm extends Form {
  private static final int COLUMNS = 3;

  private final Path flow;
  private final Combo platform;
  private final Text name;
  private final Text folder;
  private final Button copy;
  private final Sentences copies;
  private final Text listing;
  private final Latest<Draft> drafting;
  private @Nullable Draft draft;
  private String failure = "";

  /** An export, and the files that it would replace. */
  record Draft(Export export, List<Path> replaced) {}

  ExportForm(Composite parent, Path flow) {
    super(parent, COLUMNS);
    this.flow = flow;
    new Label(this, SWT.NONE).setText("P&latform:");
    platform = new Combo(this, SWT.READ_ONLY);
    GridDataFactory.swtDefaults().span(COLUMNS - 1, 1).applyTo(platform);
    Stream.of(RunnerPlatform.values()).map(ExportForm::labelOf).forEach(platform::add);
    platform.setText(labelOf(RunnerPlatform.ofThisSystem()));
    name = Forms.field(this, "File na&me:", SWT.NONE, COLUMNS - 1);
    name.setText(FlowPaths.stem(flow) + "." + platform().extension());
    folder = Forms.field(this, "F&older:", SWT.NONE, 1);
    folder.setText(FlowPaths.folderOf(flow).toString());
    Forms.button(this, "B&rowse...", this::browse);
    copy = new Button(this, SWT.CHECK);
    copy.setText("Co&py the flow, its scripts, layouts and sets to this folder");
    GridDataFactory.swtDefaults().span(COLUMNS, 1).applyTo(copy);
    copies = new Sentences(this);
    listing = Listing.create(this, "The r&unner:");
    drafting =
        new Latest<>("Draft the runner", this, made -> show(made, ""), why -> show(null, why));

    platform.addListener(
        SWT.Modify,
        _ ->
            name.setText(
                name.getText().replaceFirst("\\.(sh|bat)$", "") + "." + platform().extension()));
    Stream.of(name, folder).forEach(field -> field.addModifyListener(_ -> redraft()));
    copy.addListener(SWT.Selection, _ -> redraft());
    redraft();
  }

  private static String labelOf(RunnerPlatform platform) {
    return switch (platform) {
      case SH -> "Linux and macOS";
      case BAT -> "Windows";
    };
  }

  private RunnerPlatform platform() {
    return platform.getText().equals(labelOf(RunnerPlatform.BAT))
        ? RunnerPlatform.BAT
        : RunnerPlatform.SH;
  }

  private void browse() {
    var dialog = new DirectoryDialog(getShell());
    dialog.setFilterPath(folder.getText());
    dialog.openDialog().ifPresent(folder::setText);
  }

  private void redraft() {
    RunnerPlatform chosen = platform();
    String place = folder.getText().strip();
    String file = name.getText().strip();
    boolean withCopies = copy.getSelection();
    drafting.ask(
        () ->
            draft(
                chosen,
                Sources.resolve(Sources.resolve(FlowPaths.folderOf(flow), place), file),
                withCopies));
  }

  private Draft draft(RunnerPlatform chosen, Path runner, boolean withCopies) {
    try {
      FlowPlan plan = FlowPlan.read(flow);
      Map<String, String> variables = RunConfigurations.variablesOf(flow);
      List<String> errors =
          FlowCheck.of(plan, new JobCompiler(Mode.CHECK).withVariables(variables)).errors();
      if (!errors.isEmpty()) {
        throw new JobFailure(String.join("\n", errors));
      }
      Export export =
          withCopies
              ? Export.withCopies(plan, chosen, runner, variables)
              : Export.inPlace(plan, chosen, runner);
      return new Draft(
          export,
          Stream.concat(Stream.of(runner).filter(Files::exists), export.clashes().stream())
              .toList());
    } catch (ModelFileException | CoreException e) {
      throw new JobFailure(String.valueOf(e.getMessage()));
    }
  }

  private void show(@Nullable Draft made, String why) {
    draft = made;
    failure = why.replace(FlowPaths.folderOf(flow) + File.separator, "");
    listing.setText(made == null ? failure : made.export().text().replace("\r", ""));
    copies.inform(made == null || !copy.getSelection() ? "" : describe(made.export()));
    recheck();
  }

  private static String describe(Export export) {
    if (export.copies().isEmpty()) {
      return "They are in this folder already.";
    }
    return export.copies().keySet().stream()
        .map(file -> String.valueOf(file.getFileName()))
        .collect(Collectors.joining(", ", "Data, keys and connections stay behind. Copies: ", "."));
  }

  @Override
  public Verdict verdict() {
    if (name.getText().isBlank()) {
      return Verdict.missing("Give the runner a name.");
    }
    if (drafting.isPending()) {
      return Verdict.missing("Checking the flow…");
    }
    if (draft == null) {
      return Verdict.wrong(failure.lines().findFirst().orElse(""));
    }
    return draft.replaced().isEmpty()
        ? Verdict.FINE
        : Verdict.warning(
            draft.replaced().getFirst().getFileName()
                + " exists. Finish asks before it replaces the file.");
  }

  /** Once the verdict is complete. */
  Draft draft() {
    return requireNonNull(draft);
  }
}
