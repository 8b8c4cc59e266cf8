package org.sluice.design.profile;

import java.util.List;

/** How a column's values are spread. */
public record Histogram(Kind kind, List<Bar> bars) {
  public Histogram {
    bars = List.copyOf(bars);
  }

  /** What the bars count. */
  public enum Kind {
    RANGES("Values"),
    COMMONEST("Commonest values"),
    LENGTHS("Lengths");

    private final String title;

    Kind(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }
}
