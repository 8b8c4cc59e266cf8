package org.sluice.flow.scene;

import java.util.regex.Pattern;

/** Keeps out of users' text what XML cannot hold, and what would break or reorder a line. */
final class Legible {
  private static final Pattern BLANKS = Pattern.compile("[\\t\\n\\r\\p{Zl}\\p{Zp}]");
  private static final Pattern UNFIT =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\x{202a}-\\x{202e}\\x{2066}-\\x{2069}\\x{fffe}\\x{ffff}]");

  private Legible() {}

  static String of(String text) {
    return UNFIT.matcher(BLANKS.matcher(text).replaceAll(" ")).replaceAll("\uFFFD");
  }
}
