package org.sluice.ui.editor;

import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.scripts.WorkspaceScripts;

/** Explains the word under the pointer. The platform asks for the text off the UI thread. */
public final class Hovers implements ITextHover, ITextHoverExtension {
  /** Of the control's constructors, this is one that renders HTML and wraps lines. */
  static final IInformationControlCreator POP_UP =
      parent -> new DefaultInformationControl(parent, false);

  @Override
  public @Nullable IRegion getHoverRegion(ITextViewer viewer, int offset) {
    return Coloring.tokenAt(viewer.getDocument(), offset)
        .map(token -> new Region(token.offset(), token.length()))
        .orElse(null);
  }

  @Deprecated // As it is in the interface, which still demands it.
  @Override
  public @Nullable String getHoverInfo(ITextViewer viewer, IRegion word) {
    ScriptText script = ScriptText.of(viewer.getDocument());
    return WorkspaceScripts.services()
        .hover(script.file(), script.text(), Math.min(word.getOffset(), script.text().length()))
        .map(hover -> html(hover.title(), hover.text()))
        .orElse(null);
  }

  @Override
  public IInformationControlCreator getHoverControlCreator() {
    return POP_UP;
  }

  static String html(String title, String text) {
    return "<b>" + escape(title) + "</b><br>" + escape(text);
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("\n", "<br>");
  }
}
