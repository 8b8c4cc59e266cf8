package org.sluice.ui.files;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.ide.ResourceUtil;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.Tasks;

/** Shows the start of a large file, or the lines around one that a message names. */
public final class ExcerptEditor extends ReadOnlyEditor {
  static final String ID = "org.sluice.ui.excerpt";

  private static final int LINES_BEFORE = 3;

  private record Widgets(Label heading, StyledText text) {}

  private @Nullable Widgets widgets;
  private long wantedLine;

  @Override
  public void createPartControl(Composite parent) {
    GridLayoutFactory.swtDefaults().applyTo(parent);
    var heading = new Label(parent, SWT.NONE);
    GridDataFactory.fillDefaults().applyTo(heading);
    var text = new StyledText(parent, SWT.READ_ONLY | SWT.H_SCROLL | SWT.V_SCROLL);
    text.setFont(JFaceResources.getTextFont());
    GridDataFactory.fillDefaults().grab(true, true).applyTo(text);
    widgets = new Widgets(heading, text);
    showLine(1);
  }

  void showLine(long line) {
    Widgets shown = requireNonNull(widgets);
    Path file = WorkspaceFiles.pathOf(ResourceUtil.getFile(getEditorInput())).orElseThrow();
    wantedLine = line;
    shown.heading().setText("Looking for line %,d…".formatted(line));
    Tasks.run(
        "Read " + getPartName(),
        monitor -> Excerpt.read(file, Math.max(1, line - LINES_BEFORE), monitor),
        excerpt -> {
          if (line == wantedLine && !shown.text().isDisposed()) {
            show(shown, excerpt, line);
          }
        });
  }

  private static void show(Widgets shown, Excerpt excerpt, long line) {
    StyledText text = shown.text();
    text.setText(String.join("\n", excerpt.lines()));
    if (line > excerpt.lastLine()) {
      shown.heading().setText("The file has no line %,d.".formatted(line));
      return;
    }

    shown
        .heading()
        .setText(
            "This file is too large to edit here. These are lines %,d to %,d."
                .formatted(excerpt.firstLine(), excerpt.lastLine()));
    int index = (int) (line - excerpt.firstLine());
    int start = text.getOffsetAtLine(index);
    text.setSelection(start + text.getLine(index).length(), start);
  }

  @Override
  public void setFocus() {
    requireNonNull(widgets).text().setFocus();
  }
}
