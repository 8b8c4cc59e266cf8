package org.sluice.ui.diagram.mapping;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.Icon;
import org.sluice.ui.files.WorkspaceFiles;

/**
 * A script as a diagram. It differs from the file's own input, so that the text opens beside it.
 */
public record MappingInput(IFile file) implements IEditorInput, IPersistableElement {
  private static final String PATH = "path";

  /** Brings the editor back when the workbench starts. */
  public static final class Factory implements IElementFactory {
    @Override
    public IAdaptable createElement(IMemento memento) {
      return new MappingInput(
          WorkspaceFiles.root().getFile(IPath.fromPortableString(memento.getString(PATH))));
    }
  }

  @Override
  public String getName() {
    return file.getName() + " (mapping)";
  }

  @Override
  public String getToolTipText() {
    return file.getFullPath().makeRelative().toString();
  }

  @Override
  public ImageDescriptor getImageDescriptor() {
    return Icon.SCRIPT.descriptor();
  }

  @Override
  public boolean exists() {
    return file.exists();
  }

  @Override
  public IPersistableElement getPersistable() {
    return this;
  }

  @Override
  public String getFactoryId() {
    return "org.sluice.ui.diagram.mappingInput";
  }

  @Override
  public void saveState(IMemento memento) {
    memento.putString(PATH, file.getFullPath().toPortableString());
  }

  @Override
  public <T> @Nullable T getAdapter(Class<T> type) {
    return type.isInstance(file) ? type.cast(file) : null;
  }
}
