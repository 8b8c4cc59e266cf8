package org.sluice.ui.editor;

import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.editor.Highlight;
import org.sluice.ui.files.Editors;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.scripts.WorkspaceScripts;

/**
 * Ctrl+click. Links are asked for on the UI thread, so every name is one, and its declaration is
 * looked for only when the link is followed.
 */
public final class DeclarationLinks extends AbstractHyperlinkDetector {
  @Override
  public IHyperlink @Nullable [] detectHyperlinks(ITextViewer viewer, IRegion at, boolean several) {
    if (!WorkspaceScripts.isScript(ScriptText.fileOf(viewer.getDocument()))) {
      return null;
    }
    return Coloring.tokenAt(viewer.getDocument(), at.getOffset())
        .filter(
            token -> token.kind() == Highlight.Kind.FIELD || token.kind() == Highlight.Kind.PATH)
        .map(
            name ->
                new IHyperlink[] {new Link(getAdapter(ITextEditor.class), name, at.getOffset())})
        .orElse(null);
  }

  private record Link(ITextEditor editor, Highlight name, int offset) implements IHyperlink {
    @Override
    public void open() {
      OpenDeclarationHandler.open(editor, ScriptText.of(Editors.documentOf(editor)), offset);
    }

    @Override
    public IRegion getHyperlinkRegion() {
      return new Region(name.offset(), name.length());
    }

    @Override
    public String getHyperlinkText() {
      return "Open Declaration";
    }

    @Override
    public String getTypeLabel() {
      return "Declaration";
    }
  }
}
