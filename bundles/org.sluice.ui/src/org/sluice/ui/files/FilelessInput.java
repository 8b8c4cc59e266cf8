package org.sluice.ui.files;

import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;
import org.jspecify.annotations.Nullable;

/** What an editor shows that is no file, and that is not opened again on the next start. */
public interface FilelessInput extends IEditorInput {
  @Override
  default boolean exists() {
    return false;
  }

  @Override
  default @Nullable IPersistableElement getPersistable() {
    return null;
  }

  @Override
  default <T> @Nullable T getAdapter(Class<T> type) {
    return null;
  }
}
