package org.sluice.ui.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.sluice.engine.plan.Span;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.scripts.WorkspaceScripts;

/** Lets sections and blocks of comments be folded. */
public final class Folding extends DocumentExtension {
  @Override
  Runnable attach(ITextViewer viewer, IDocument document) {
    return DocumentFollower.follow(
        document,
        viewer.getTextWidget(),
        Folding::folds,
        folds -> {
          if (viewer instanceof ProjectionViewer folding && folding.isProjectionMode()) {
            update(folding.getProjectionAnnotationModel(), folds);
          }
        });
  }

  private static List<Position> folds(ScriptText script) {
    return WorkspaceScripts.services().folds(script.file(), script.text()).stream()
        .map(fold -> wholeLines(script.text(), fold))
        .toList();
  }

  private static Position wholeLines(String text, Span fold) {
    int start = text.lastIndexOf('\n', fold.offset() - 1) + 1;
    int lineEnd = text.indexOf('\n', fold.offset() + fold.length() - 1);
    return new Position(start, (lineEnd < 0 ? text.length() : lineEnd + 1) - start);
  }

  /** Leaves unchanged folds alone, so that they stay folded. */
  private static void update(ProjectionAnnotationModel model, List<Position> folds) {
    Set<Position> missing = new HashSet<>(folds);
    List<Annotation> gone = new ArrayList<>();
    model
        .getAnnotationIterator()
        .forEachRemaining(
            fold -> {
              if (!missing.remove(model.getPosition(fold))) {
                gone.add(fold);
              }
            });
    Map<Annotation, Position> added = new HashMap<>();
    missing.forEach(position -> added.put(new ProjectionAnnotation(), position));
    model.replaceAnnotations(gone.toArray(Annotation[]::new), added);
  }
}
