package org.sluice.ui.editor;

import java.util.Locale;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension3;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.editor.Proposal;
import org.sluice.ui.Icon;

/**
 * One row of the completion list, which stays valid while the user types more of it.
 *
 * @param askedAt where the caret was when the proposal was made
 */
record CompletionChoice(Proposal proposal, int askedAt)
    implements ICompletionProposal,
        ICompletionProposalExtension2,
        ICompletionProposalExtension3,
        ICompletionProposalExtension6 {

  @Override
  public boolean validate(IDocument document, int caret, @Nullable DocumentEvent event) {
    if (caret <= askedAt) {
      return caret == askedAt;
    }
    try {
      String typed = document.get(start(), caret - start());
      // Once all of it is typed the list closes, so that Enter ends the line.
      return !typed.equalsIgnoreCase(proposal.text())
          && fold(proposal.text()).contains(fold(typed));
    } catch (BadLocationException _) {
      return false;
    }
  }

  private static String fold(String word) {
    return word.toUpperCase(Locale.ROOT);
  }

  @Override
  public void apply(ITextViewer viewer, char trigger, int stateMask, int caret) {
    replace(viewer.getDocument(), caret - askedAt);
  }

  @Override
  public void apply(IDocument document) {
    replace(document, 0);
  }

  private void replace(IDocument document, int typedSince) {
    try {
      document.replace(start(), proposal.replaces().length() + typedSince, proposal.text());
    } catch (BadLocationException e) {
      throw new IllegalStateException("A proposal outlived its text", e);
    }
  }

  private int start() {
    return proposal.replaces().offset();
  }

  @Override
  public Point getSelection(IDocument document) {
    return new Point(start() + proposal.caret(), 0);
  }

  @Override
  public StyledString getStyledDisplayString() {
    return new StyledString(proposal.label())
        .append("  " + proposal.detail(), StyledString.QUALIFIER_STYLER);
  }

  @Override
  public String getDisplayString() {
    return proposal.label();
  }

  @Override
  public @Nullable String getAdditionalProposalInfo() {
    return proposal.help().isEmpty()
        ? null
        : Hovers.html(proposal.label() + " " + proposal.detail(), proposal.help());
  }

  @Override
  public IInformationControlCreator getInformationControlCreator() {
    return Hovers.POP_UP;
  }

  @Override
  public CharSequence getPrefixCompletionText(IDocument document, int caret) {
    return proposal.text();
  }

  @Override
  public int getPrefixCompletionStart(IDocument document, int caret) {
    return start();
  }

  @Override
  public Image getImage() {
    Icon icon =
        switch (proposal.kind()) {
          case STATEMENT -> Icon.STATEMENT;
          case ATTRIBUTE, KEYWORD, TYPE -> Icon.WORD;
          case FUNCTION -> Icon.FUNCTION;
          case FIELD -> Icon.FIELD;
          case CONDITION -> Icon.FILTER;
          case ALIAS -> Icon.SOURCE;
          case FILE -> Icon.SCRIPT;
          case CONNECTION -> Icon.CONNECTION;
          case TABLE -> Icon.TABLE;
        };
    return icon.image();
  }

  @Override
  public @Nullable IContextInformation getContextInformation() {
    return null;
  }

  @Override
  public void selected(ITextViewer viewer, boolean smartToggle) {}

  @Override
  public void unselected(ITextViewer viewer) {}
}
