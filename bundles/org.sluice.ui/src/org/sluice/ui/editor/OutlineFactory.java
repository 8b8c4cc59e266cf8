package org.sluice.ui.editor;

import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.files.Editors;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.scripts.WorkspaceScripts;

/** Gives the editor of a script its outline. */
public final class OutlineFactory implements IAdapterFactory {
  @Override
  public <T> @Nullable T getAdapter(Object part, Class<T> type) {
    return part instanceof ITextEditor editor
            && WorkspaceScripts.isScript(ScriptText.fileOf(Editors.documentOf(editor)))
        ? type.cast(new OutlinePage(editor))
        : null;
  }

  @Override
  public Class<?>[] getAdapterList() {
    return new Class<?>[] {IContentOutlinePage.class};
  }
}
