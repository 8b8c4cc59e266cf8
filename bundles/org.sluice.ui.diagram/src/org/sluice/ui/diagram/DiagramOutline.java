package org.sluice.ui.diagram;

import java.util.stream.Stream;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.jspecify.annotations.Nullable;
import org.sluice.flow.scene.Figure;
import org.sluice.ui.diagram.canvas.DiagramCanvas;

/**
 * Lists a diagram's blocks and their rows, to find one in a large diagram or with a screen reader.
 */
final class DiagramOutline extends ContentOutlinePage {
  private final DiagramCanvas canvas;

  /** Unlike a figure, it is the same after a redraw, so the tree keeps what is expanded. */
  private record Entry(String id, String name) {}

  DiagramOutline(DiagramCanvas canvas) {
    this.canvas = canvas;
  }

  @Override
  public void createControl(Composite parent) {
    super.createControl(parent);
    TreeViewer viewer = getTreeViewer();
    viewer.setUseHashlookup(true);
    viewer.setContentProvider(new Content());
    viewer.setLabelProvider(LabelProvider.createTextProvider(entry -> ((Entry) entry).name()));
    viewer.setInput(canvas);
    viewer.addSelectionChangedListener(
        event -> {
          if (event.getStructuredSelection().getFirstElement() instanceof Entry entry
              && viewer.getTree().isFocusControl()) {
            canvas.reveal(entry.id());
          }
        });
  }

  void refresh() {
    if (getControl() != null && !getControl().isDisposed()) {
      getTreeViewer().refresh();
    }
  }

  private final class Content implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object input) {
      return entriesOf(canvas.scene().all(Figure.Role.BLOCK));
    }

    @Override
    public Object[] getChildren(Object parent) {
      return entriesOf(rowsOf(parent));
    }

    @Override
    public boolean hasChildren(Object parent) {
      return rowsOf(parent).findAny().isPresent();
    }

    @Override
    public @Nullable Object getParent(Object child) {
      return null;
    }

    private Stream<Figure> rowsOf(Object parent) {
      return canvas.scene().find(((Entry) parent).id()).stream().flatMap(canvas.scene()::rowsOf);
    }

    private static Object[] entriesOf(Stream<Figure> figures) {
      return figures.map(figure -> new Entry(figure.id(), figure.name())).toArray();
    }
  }
}
