package org.sluice.ui.run;

import org.eclipse.core.resources.IFile;

/**
 * Something selected that stands for its file when a command asks what to run. It does not adapt to
 * the file, as Delete and Rename would then take it for the whole.
 */
public interface PartOfFile {
  IFile file();
}
