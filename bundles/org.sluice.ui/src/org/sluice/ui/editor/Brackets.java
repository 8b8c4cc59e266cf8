package org.sluice.ui.editor;

import org.eclipse.jface.text.IDocumentExtension3;
import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;

/** The pairs of brackets that the editor matches. */
public final class Brackets extends DefaultCharacterPairMatcher {
  public Brackets() {
    super("()[]{}".toCharArray(), IDocumentExtension3.DEFAULT_PARTITIONING, true);
  }
}
