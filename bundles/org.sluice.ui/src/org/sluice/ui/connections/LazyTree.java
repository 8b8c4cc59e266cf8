package org.sluice.ui.connections;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.Question;

/** Finds a row's children in the background when it is first expanded. */
final class LazyTree implements ITreeContentProvider {
  private final TreeViewer viewer;
  private final Consumer<String> failures;
  private final Map<Node.Parent, List<Node>> known = new HashMap<>();
  private int round;

  /** The listener hears why some children could not be found. */
  LazyTree(TreeViewer viewer, Consumer<String> failures) {
    this.viewer = viewer;
    this.failures = failures;
  }

  /** Asks again for all that is in sight, which stays there until the answers come. */
  void refresh() {
    round++;
    var inSight = new HashSet<>(List.of(viewer.getVisibleExpandedElements()));
    inSight.add(viewer.getInput());
    known.keySet().retainAll(inSight);
    known.keySet().forEach(this::find);
    viewer.refresh();
  }

  @Override
  public Object[] getElements(Object root) {
    return getChildren(root);
  }

  @Override
  public Object[] getChildren(Object node) {
    if (!(node instanceof Node.Parent parent)) {
      return new Object[0];
    }
    if (!known.containsKey(parent)) {
      known.put(parent, List.of(new Node.Remark(parent, "Reading…")));
      find(parent);
    }
    return requireNonNull(known.get(parent)).toArray();
  }

  @Override
  public boolean hasChildren(Object node) {
    return node instanceof Node.Parent;
  }

  @Override
  public @Nullable Object getParent(Object node) {
    return null;
  }

  private void find(Node.Parent parent) {
    int asked = round;
    new Question<>(
            "Read " + parent.label(),
            viewer.getTree(),
            parent::children,
            children -> show(asked, parent, children),
            failure -> show(asked, parent, List.of(new Node.Failure(parent, failure))))
        .schedule();
  }

  private void show(int asked, Node.Parent parent, List<Node> children) {
    if (asked == round) {
      known.put(parent, children.isEmpty() ? List.of(new Node.Remark(parent, "Empty")) : children);
      viewer.refresh(parent);
      children.stream()
          .filter(Node.Failure.class::isInstance)
          .forEach(failure -> failures.accept(failure.label()));
    }
  }
}
