package org.sluice.ui.run;

import static org.eclipse.jface.widgets.WidgetFactory.button;
import static org.eclipse.jface.widgets.WidgetFactory.label;
import static org.eclipse.jface.widgets.WidgetFactory.text;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Edits {@link SparkSettings}. */
final class SparkForm extends Composite implements RunTab.Form {
  private static final String MASTERS =
      "local[*], spark://HOST:7077, yarn or k8s://https://HOST:PORT";
  private static final Pattern MASTER = Pattern.compile("local.*|yarn|(spark|k8s)://\\S+:\\d+\\S*");

  private final Button used;
  private final Text master;
  private final Text properties;

  SparkForm(Composite parent, Runnable onChange) {
    super(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(2).margins(10, 10).applyTo(this);
    GridDataFactory row = GridDataFactory.fillDefaults().span(2, 1).grab(true, false);

    used = button(SWT.CHECK).text("Run on Apache &Spark").layoutData(row.create()).create(this);
    label(SWT.NONE)
        .text("Every worker must reach the job's files by the same paths.")
        .layoutData(row.create())
        .create(this);
    label(SWT.NONE).text("&Master:").create(this);
    master =
        text(SWT.BORDER)
            .message(MASTERS)
            .tooltip(MASTERS)
            .layoutData(GridDataFactory.fillDefaults().grab(true, false).create())
            .create(this);
    label(SWT.NONE)
        .text("Spark's &properties, one on each line, such as spark.executor.memory=8g:")
        .layoutData(row.copy().indent(0, 8).create())
        .create(this);
    properties =
        text(SWT.BORDER | SWT.MULTI | SWT.V_SCROLL)
            .layoutData(row.copy().grab(true, true).create())
            .create(this);

    used.addListener(SWT.Selection, _ -> enableFields());
    used.addListener(SWT.Selection, _ -> onChange.run());
    Stream.of(master, properties).forEach(field -> field.addModifyListener(_ -> onChange.run()));
  }

  private void enableFields() {
    master.setEnabled(used.getSelection());
    properties.setEnabled(used.getSelection());
  }

  @Override
  public void show(ILaunchConfiguration stored) throws CoreException {
    SparkSettings settings = SparkSettings.read(stored);
    used.setSelection(settings.used());
    master.setText(settings.master());
    properties.setText(VariableLines.of(settings.properties()).text());
    enableFields();
  }

  @Override
  public void save(ILaunchConfigurationWorkingCopy stored) {
    new SparkSettings(used.getSelection(), master.getText().strip(), propertyLines().variables())
        .write(stored);
  }

  @Override
  public Optional<String> problem() {
    if (!used.getSelection()) {
      return Optional.empty();
    }
    return MASTER.matcher(master.getText().strip()).matches()
        ? propertyLines().problem()
        : Optional.of("Give the master as " + MASTERS + ".");
  }

  private VariableLines propertyLines() {
    return new VariableLines(properties.getText(), VariableLines.Kind.SPARK_PROPERTY);
  }
}
