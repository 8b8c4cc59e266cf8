package org.sluice.ui.files;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.content.IContentType;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IEditorAssociationOverride;
import org.eclipse.ui.ide.ResourceUtil;
import org.sluice.ui.data.DataViewer;

/** Sends a file that a text editor would choke on to the {@link ExcerptEditor}. */
public final class LargeFiles implements IEditorAssociationOverride {
  /** No script is longer, and a text editor holds several copies of its file. */
  private static final long LIMIT = 16 << 20;

  @Override
  public IEditorDescriptor overrideDefaultEditor(
      IEditorInput input, IContentType type, IEditorDescriptor editor) {
    IFile file = ResourceUtil.getFile(input);
    boolean large =
        file != null
            && (editor == null || !editor.getId().equals(DataViewer.ID))
            && WorkspaceFiles.pathOf(file)
                .filter(path -> path.toFile().length() > LIMIT)
                .isPresent();
    return large
        ? PlatformUI.getWorkbench().getEditorRegistry().findEditor(ExcerptEditor.ID)
        : editor;
  }

  @Override
  public IEditorDescriptor overrideDefaultEditor(
      String fileName, IContentType type, IEditorDescriptor editor) {
    return editor;
  }

  @Override
  public IEditorDescriptor[] overrideEditors(
      IEditorInput input, IContentType type, IEditorDescriptor[] editors) {
    return editors;
  }

  @Override
  public IEditorDescriptor[] overrideEditors(
      String fileName, IContentType type, IEditorDescriptor[] editors) {
    return editors;
  }
}
