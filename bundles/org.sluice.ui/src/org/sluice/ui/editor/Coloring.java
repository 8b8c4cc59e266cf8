package org.sluice.ui.editor;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.IPresentationDamager;
import org.eclipse.jface.text.presentation.IPresentationRepairer;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Color;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.editor.Highlight;
import org.sluice.ui.ThemeColor;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.scripts.WorkspaceScripts;

/** Colours a script by its tokens, and after an edit repaints only those that changed. */
public final class Coloring extends PresentationReconciler
    implements IPresentationDamager, IPresentationRepairer {
  private List<Highlight> highlights = List.of();

  public Coloring() {
    setDamager(this, IDocument.DEFAULT_CONTENT_TYPE);
    setRepairer(this, IDocument.DEFAULT_CONTENT_TYPE);
  }

  /** The token that holds this offset or, failing that, ends there. */
  static Optional<Highlight> tokenAt(IDocument document, int offset) {
    return highlightsOf(document).reversed().stream()
        .filter(token -> token.offset() <= offset && offset <= token.offset() + token.length())
        .findFirst();
  }

  private static List<Highlight> highlightsOf(IDocument document) {
    ScriptText script = ScriptText.of(document);
    return WorkspaceScripts.services().highlights(script.file(), script.text());
  }

  @Override
  public void install(ITextViewer viewer) {
    super.install(viewer);
    IPropertyChangeListener repaint = _ -> viewer.invalidateTextPresentation();
    ThemeColor.registry().addListener(repaint);
    viewer.getTextWidget().addDisposeListener(_ -> ThemeColor.registry().removeListener(repaint));
  }

  @Override
  public void setDocument(@Nullable IDocument document) {
    highlights = document == null ? List.of() : highlightsOf(document);
  }

  @Override
  public IRegion getDamageRegion(
      ITypedRegion partition, DocumentEvent edit, boolean repartitioned) {
    List<Highlight> before = highlights;
    highlights = highlightsOf(edit.getDocument());
    int inserted = edit.getText() == null ? 0 : edit.getText().length();
    int shift = inserted - edit.getLength();

    int shared = Math.min(before.size(), highlights.size());
    int head = 0;
    while (head < shared && before.get(head).equals(highlights.get(head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < shared
        && isShifted(before.reversed().get(tail), shift, highlights.reversed().get(tail))) {
      tail++;
    }
    int start = head == 0 ? 0 : highlights.get(head - 1).offset();
    int end =
        tail == 0 ? edit.getDocument().getLength() : highlights.reversed().get(tail - 1).offset();
    start = Math.min(start, edit.getOffset());
    return new Region(start, Math.max(end, edit.getOffset() + inserted) - start);
  }

  private static boolean isShifted(Highlight before, int shift, Highlight after) {
    return after.equals(new Highlight(before.offset() + shift, before.length(), before.kind()));
  }

  @Override
  public void createPresentation(TextPresentation presentation, ITypedRegion damage) {
    // The default range also clears whatever lies between the tokens.
    presentation.setDefaultStyleRange(
        new StyleRange(damage.getOffset(), damage.getLength(), null, null));
    int damageEnd = damage.getOffset() + damage.getLength();
    for (Highlight token : highlights) {
      int start = Math.max(token.offset(), damage.getOffset());
      int end = Math.min(token.offset() + token.length(), damageEnd);
      if (start < end) {
        presentation.addStyleRange(
            new StyleRange(start, end - start, colorOf(token.kind()), null, fontOf(token.kind())));
      }
    }
  }

  private static @Nullable Color colorOf(Highlight.Kind kind) {
    return switch (kind) {
      case STATEMENT, KEYWORD -> ThemeColor.STATEMENT.color();
      case ATTRIBUTE -> ThemeColor.ATTRIBUTE.color();
      case TYPE -> ThemeColor.TYPE.color();
      case FUNCTION -> ThemeColor.FUNCTION.color();
      case STRING, PATH -> ThemeColor.STRING.color();
      case NUMBER -> ThemeColor.NUMBER.color();
      case VARIABLE -> ThemeColor.VARIABLE.color();
      case COMMENT -> ThemeColor.COMMENT.color();
      case FIELD -> null;
    };
  }

  private static int fontOf(Highlight.Kind kind) {
    return kind == Highlight.Kind.STATEMENT ? SWT.BOLD : SWT.NORMAL;
  }
}
