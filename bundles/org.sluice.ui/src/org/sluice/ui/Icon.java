package org.sluice.ui;

import java.util.Locale;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;

/** The pictures in {@code icons/}, each drawn to read on a light and on a dark background. */
public enum Icon {
  ACTION,
  ADD,
  CLUSTER,
  CONNECTION,
  FIELD,
  FILTER,
  FOLDER,
  FUNCTION,
  LAYOUT,
  LOGO,
  MASKED,
  NEW,
  REFRESH,
  RUN,
  SCRIPT,
  SOURCE,
  STATEMENT,
  TABLE,
  TARGET,
  WORD;

  public ImageDescriptor descriptor() {
    String path = "/icons/" + name().toLowerCase(Locale.ROOT) + ".svg";
    return ImageDescriptor.createFromURL(Icon.class.getResource(path));
  }

  /** Returns a shared image, which callers must not dispose. Call on the UI thread. */
  public Image image() {
    ImageRegistry registry = JFaceResources.getImageRegistry();
    String key = Icon.class.getName() + name();
    if (registry.getDescriptor(key) == null) {
      registry.put(key, descriptor());
    }
    return registry.get(key);
  }
}
