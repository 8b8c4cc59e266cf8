package org.sluice.ui.scripts;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.QualifiedName;
import org.sluice.engine.plan.Span;
import org.sluice.lang.diagnostic.Diagnostic;

/** Turns diagnostics into markers, and finds the diagnostic behind a marker again. */
public final class ProblemMarkers {
  private static final String TYPE = "org.sluice.ui.problem";
  private static final String INDEX = "diagnostic";
  private static final QualifiedName LAST_CHECK = new QualifiedName("org.sluice.ui", "lastCheck");

  /** A diagnostic, and the text to which its offsets apply. */
  public record Problem(String text, Diagnostic diagnostic) {}

  private record Check(String text, List<Diagnostic> diagnostics) {}

  private ProblemMarkers() {}

  static void show(IFile script, String text, List<Diagnostic> diagnostics) {
    replace(
        script,
        _ -> {
          script.setSessionProperty(
              LAST_CHECK, diagnostics.isEmpty() ? null : new Check(text, diagnostics));
          for (int i = 0; i < diagnostics.size(); i++) {
            script.createMarker(TYPE, attributes(diagnostics.get(i), i));
          }
        });
  }

  static void showUnreadable(IFile script, String reason) {
    replace(
        script,
        _ ->
            script.createMarker(
                TYPE, Map.of(IMarker.SEVERITY, IMarker.SEVERITY_ERROR, IMarker.MESSAGE, reason)));
  }

  private static Map<String, Object> attributes(Diagnostic diagnostic, int index) {
    Span at = diagnostic.at();
    return Map.ofEntries(
        Map.entry(INDEX, index),
        Map.entry(IMarker.MESSAGE, diagnostic.message()),
        Map.entry(
            IMarker.SEVERITY,
            diagnostic.isError() ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING),
        Map.entry(IMarker.LINE_NUMBER, at.line()),
        Map.entry(IMarker.CHAR_START, at.offset()),
        Map.entry(IMarker.CHAR_END, at.offset() + at.length()));
  }

  private static void replace(IFile script, ICoreRunnable create) {
    ICoreRunnable replace =
        monitor -> {
          script.deleteMarkers(TYPE, false, IResource.DEPTH_ZERO);
          create.run(monitor);
        };
    try {
      script.getWorkspace().run(replace, null, IWorkspace.AVOID_UPDATE, null);
    } catch (CoreException e) {
      if (script.exists()) {
        ILog.get().log(e.getStatus());
      }
    }
  }

  public static Optional<Problem> behind(IMarker marker) {
    int index = marker.getAttribute(INDEX, Integer.MAX_VALUE);
    try {
      return marker.getResource().getSessionProperty(LAST_CHECK) instanceof Check check
              && index < check.diagnostics().size()
          ? Optional.of(new Problem(check.text(), check.diagnostics().get(index)))
          : Optional.empty();
    } catch (CoreException _) {
      return Optional.empty(); // The file has been deleted.
    }
  }
}
