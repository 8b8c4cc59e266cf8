package org.sluice.ui;

import java.util.Locale;
import org.eclipse.jface.resource.ColorRegistry;
import org.eclipse.swt.graphics.Color;
import org.eclipse.ui.PlatformUI;

/** Colours that users can change. {@code plugin.xml} has the light ones, {@code css/} the dark. */
public enum ThemeColor {
  ATTRIBUTE,
  COMMENT,
  FUNCTION,
  NUMBER,
  STATEMENT,
  STRING,
  TYPE,
  VARIABLE;

  public Color color() {
    return registry().get("org.sluice.ui." + name().toLowerCase(Locale.ROOT));
  }

  public static ColorRegistry registry() {
    return PlatformUI.getWorkbench().getThemeManager().getCurrentTheme().getColorRegistry();
  }
}
