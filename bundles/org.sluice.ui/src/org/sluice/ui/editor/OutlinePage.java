package org.sluice.ui.editor;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.IPostSelectionProvider;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.sluice.engine.plan.Span;
import org.sluice.lang.editor.OutlineNode;
import org.sluice.ui.scripts.WorkspaceScripts;

/** The sections and fields of a script. It follows the caret, and a click moves the caret. */
final class OutlinePage extends ContentOutlinePage {
  /** Beyond this many rows, redrawing an expanded tree would slow typing down. */
  private static final int MAX_EXPANDED_CHILDREN = 200;

  private final ITextEditor editor;
  private List<OutlineNode> sections = List.of();

  OutlinePage(ITextEditor editor) {
    this.editor = editor;
  }

  @Override
  protected int getTreeStyle() {
    return SWT.SINGLE | SWT.H_SCROLL | SWT.V_SCROLL;
  }

  @Override
  public void createControl(Composite parent) {
    super.createControl(parent);
    TreeViewer tree = getTreeViewer();
    var content = new OutlineContent();
    tree.setContentProvider(content);
    tree.setLabelProvider(new DelegatingStyledCellLabelProvider(content));
    // Unlike the viewer, the widget reports only what the user selects.
    tree.getTree().addListener(SWT.Selection, _ -> revealSelected());

    var updater =
        new DocumentExtension() {
          @Override
          Runnable attach(ITextViewer viewer, IDocument document) {
            return DocumentFollower.follow(
                document,
                tree.getTree(),
                script -> WorkspaceScripts.services().outline(script.file(), script.text()),
                OutlinePage.this::show);
          }
        };
    updater.install(editor.getAdapter(ITextViewer.class));
    var caret = (IPostSelectionProvider) editor.getSelectionProvider();
    ISelectionChangedListener followCaret = _ -> selectAtCaret();
    caret.addPostSelectionChangedListener(followCaret);
    tree.getTree()
        .addDisposeListener(
            _ -> {
              updater.uninstall();
              caret.removePostSelectionChangedListener(followCaret);
            });
  }

  private void show(List<OutlineNode> outline) {
    sections = outline;
    TreeViewer tree = getTreeViewer();
    tree.getTree().setRedraw(false);
    tree.setInput(outline.toArray());
    tree.setExpandedElements(
        outline.stream().filter(node -> node.children().size() <= MAX_EXPANDED_CHILDREN).toArray());
    selectAtCaret();
    tree.getTree().setRedraw(true);
  }

  private void revealSelected() {
    if (getTreeViewer().getStructuredSelection().getFirstElement() instanceof OutlineNode node) {
      editor.selectAndReveal(node.name().offset(), node.name().length());
    }
  }

  private void selectAtCaret() {
    if (editor.getSelectionProvider().getSelection() instanceof ITextSelection caret) {
      TreeViewer tree = getTreeViewer();
      nodeAt(sections, caret.getOffset())
          .map(
              section ->
                  tree.getExpandedState(section)
                      ? nodeAt(section.children(), caret.getOffset()).orElse(section)
                      : section)
          .ifPresent(node -> tree.setSelection(new StructuredSelection(node), true));
    }
  }

  private static Optional<OutlineNode> nodeAt(List<OutlineNode> nodes, int offset) {
    return nodes.stream().filter(node -> holds(node.whole(), offset)).findFirst();
  }

  private static boolean holds(Span span, int offset) {
    return span.offset() <= offset && offset <= span.offset() + span.length();
  }
}
