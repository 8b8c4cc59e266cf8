package org.sluice.ui.editor;

import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.editor.EditorServices;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.scripts.WorkspaceScripts;

/** Offers what can be written at the caret. The Generic Editor calls it off the UI thread. */
public final class Completion implements IContentAssistProcessor {
  @Override
  public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
    ScriptText script = ScriptText.of(viewer.getDocument());
    int caret = Math.min(offset, script.text().length());
    return new EditorServices(new WorkspaceScripts(), UserConnections.names())
        .complete(script.file(), script.text(), caret).stream()
            .map(proposal -> new CompletionChoice(proposal, caret))
            .toArray(ICompletionProposal[]::new);
  }

  /** Not after "=", where a new name is often typed and Enter would swap it for a listed one. */
  @Override
  public char[] getCompletionProposalAutoActivationCharacters() {
    return new char[] {'/'};
  }

  @Override
  public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
    return new IContextInformation[0];
  }

  @Override
  public char[] getContextInformationAutoActivationCharacters() {
    return new char[0];
  }

  @Override
  public @Nullable IContextInformationValidator getContextInformationValidator() {
    return null;
  }

  @Override
  public @Nullable String getErrorMessage() {
    return null;
  }
}
