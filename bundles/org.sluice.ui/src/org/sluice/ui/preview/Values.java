package org.sluice.ui.preview;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spells a value for one line of a table. */
public final class Values {
  private static final int MAX_LENGTH = 300;

  private static final Pattern CONTROL = Pattern.compile("\\p{Cntrl}");

  private Values() {}

  public static String display(@Nullable String value) {
    if (value == null) {
      return "‹null›";
    }
    String start = value.length() > MAX_LENGTH ? value.substring(0, MAX_LENGTH) + "…" : value;
    return CONTROL.matcher(start.replace("\t", " → ").replace('\n', '↵')).replaceAll("·");
  }
}
