package org.sluice.design.profile;

import org.jspecify.annotations.Nullable;

/**
 * How often something occurs.
 *
 * @param below if this is a range that starts at the value, the end that it does not include
 */
public record Bar(String value, @Nullable String below, long count) {
  public String label() {
    return below == null ? value : value + " to <" + below;
  }
}
