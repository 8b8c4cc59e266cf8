package org.sluice.ui.editor;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sluice.lang.diagnostic.Fix;
import org.sluice.ui.files.Editors;
import org.sluice.ui.scripts.ProblemMarkers;
import org.sluice.ui.scripts.ProblemMarkers.Problem;

/** Offers a problem's fixes, for Ctrl+1, the hover and the Problems view. */
public final class QuickFixes implements IMarkerResolutionGenerator2 {
  @Override
  public boolean hasResolutions(IMarker marker) {
    return getResolutions(marker).length > 0;
  }

  @Override
  public IMarkerResolution[] getResolutions(IMarker marker) {
    return ProblemMarkers.behind(marker).stream()
        .flatMap(QuickFixes::resolutions)
        .toArray(IMarkerResolution[]::new);
  }

  /** A mistake in an included file is also marked there, and is fixed there. */
  private static Stream<Resolution> resolutions(Problem problem) {
    String file = problem.diagnostic().at().file();
    return problem.diagnostic().fixes().stream()
        .filter(fix -> fix.edits().stream().allMatch(edit -> edit.at().file().equals(file)))
        .map(fix -> new Resolution(Path.of(file), problem.text(), fix));
  }

  private record Resolution(Path file, String text, Fix fix) implements IMarkerResolution {
    @Override
    public String getLabel() {
      return fix.label();
    }

    @Override
    public void run(IMarker marker) {
      Editors.open(
          file,
          editor -> {
            if (editor instanceof ITextEditor textEditor) {
              Edits.apply(textEditor, text, Edits.of(fix.edits()));
            }
          });
    }
  }
}
