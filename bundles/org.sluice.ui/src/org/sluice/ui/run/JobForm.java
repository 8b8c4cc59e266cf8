package org.sluice.ui.run;

import static org.eclipse.jface.widgets.WidgetFactory.button;
import static org.eclipse.jface.widgets.WidgetFactory.label;
import static org.eclipse.jface.widgets.WidgetFactory.text;

import java.util.Optional;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.FilteredResourcesSelectionDialog;
import org.sluice.ui.files.WorkspaceFiles;

/** Edits a {@link RunConfiguration}. */
final class JobForm extends Composite implements RunTab.Form {

  private static final Pattern MEMORY = Pattern.compile("(\\d+[kmgKMG]?)?");
  private static final Pattern THREADS = Pattern.compile("([1-9]\\d*)?");

  private final Text script;
  private final Text variables;
  private final Text memory;
  private final Text threads;

  JobForm(Composite parent, Runnable onChange) {
    super(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(3).margins(10, 10).applyTo(this);
    GridDataFactory wide = GridDataFactory.fillDefaults().grab(true, false);

    script = field("&Script or flow:", "/project/job.scl", wide.copy().align(SWT.FILL, SWT.CENTER));
    button(SWT.PUSH).text("&Browse...").onSelect(_ -> browse()).create(this);
    memory = field("&Memory:", "Such as 512m or 2g; by default a quarter of RAM", wide.span(2, 1));
    threads = field("&Threads:", "By default one for each processor", wide);
    label(SWT.NONE)
        .text("&Variables, one NAME=value on each line:")
        .layoutData(GridDataFactory.swtDefaults().span(3, 1).indent(0, 8).create())
        .create(this);
    variables =
        text(SWT.BORDER | SWT.MULTI | SWT.V_SCROLL)
            .layoutData(GridDataFactory.fillDefaults().span(3, 1).grab(true, true).create())
            .create(this);
    Stream.of(script, memory, threads, variables)
        .forEach(field -> field.addModifyListener(_ -> onChange.run()));
  }

  private Text field(String name, String hint, GridDataFactory layout) {
    label(SWT.NONE).text(name).create(this);
    return text(SWT.BORDER).message(hint).layoutData(layout.create()).create(this);
  }

  private void browse() {
    var dialog =
        new FilteredResourcesSelectionDialog(
            getShell(), false, WorkspaceFiles.root(), IResource.FILE);
    dialog.setTitle("Choose a Script or a Flow");
    dialog.setInitialPattern(script.getText().endsWith(".flow") ? "*.flow" : "*.?cl");
    if (dialog.open() == Window.OK && dialog.getFirstResult() instanceof IResource chosen) {
      script.setText(chosen.getFullPath().toString());
    }
  }

  @Override
  public void show(ILaunchConfiguration stored) throws CoreException {
    RunConfiguration configuration = RunConfiguration.read(stored);
    script.setText(configuration.script());
    memory.setText(configuration.memory());
    threads.setText(configuration.threads());
    variables.setText(VariableLines.of(configuration.variables()).text());
  }

  @Override
  public void save(ILaunchConfigurationWorkingCopy stored) {
    configuration().write(stored);
  }

  private RunConfiguration configuration() {
    SortedMap<String, String> defined = new VariableLines(variables.getText()).variables();

    return new RunConfiguration(
        script.getText().strip(), defined, memory.getText().strip(), threads.getText().strip());
  }

  @Override
  public Optional<String> problem() {
    RunConfiguration configuration = configuration();
    if (configuration.scriptLocation().isEmpty()) {
      return Optional.of("Choose the script or the flow to run.");
    }
    if (!MEMORY.matcher(configuration.memory()).matches()) {
      return Optional.of("Give the memory as a number and a unit, such as 512m.");
    }
    if (!THREADS.matcher(configuration.threads()).matches()) {
      return Optional.of("Give the threads as a whole number, 1 or more.");
    }
    return new VariableLines(variables.getText()).problem();
  }
}
