package org.sluice.design.profile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.Finding;
import org.sluice.design.dataclass.StandardClass;

/** How a profile shows a column's values. */
enum Disguise {
  NONE,
  /** Only the marks between words and numbers show. */
  MASKED,
  /** Not even those do, as they are part of a secret. */
  BLANKED;

  static Disguise of(@Nullable Finding finding) {
    if (finding == null) {
      return NONE;
    }
    return finding.dataClass() == StandardClass.SECRET
            || finding.holds().contains(StandardClass.SECRET)
        ? BLANKED
        : MASKED;
  }

  ColumnProfile.Range of(ColumnProfile.Range range) {
    return new ColumnProfile.Range(show(range.least()), show(range.greatest()));
  }

  List<Bar> of(List<Bar> bars) {
    return bars.stream()
        .map(
            bar ->
                new Bar(
                    show(bar.value()), bar.below() == null ? null : show(bar.below()), bar.count()))
        .toList();
  }

  private String show(String value) {
    return switch (this) {
      case NONE -> value;
      case MASKED -> value.replaceAll("[^ @.,:/()+…-]", "*");
      case BLANKED -> "********";
    };
  }
}
