package org.sluice.engine.plan;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A key or a seed, as a script or a call gives it. A run resolves it, and nothing prints it.
 *
 * @param spelling a reference such as {@code env:NAME}, or the secret itself
 */
public record Secret(String spelling) implements Serializable {
  public static final String VARIABLE = "env:";
  public static final String FILE = "file:";

  /** What follows a prefix, which may be in any letter case; null if the spelling lacks it. */
  public @Nullable String after(String prefix) {
    return spelling.regionMatches(true, 0, prefix, 0, prefix.length())
        ? spelling.substring(prefix.length())
        : null;
  }

  /** Whether the spelling only says where the secret is kept. */
  public boolean isReference() {
    return after(VARIABLE) != null || after(FILE) != null;
  }

  @Override
  public String toString() {
    return isReference() ? spelling : "(secret)";
  }
}
