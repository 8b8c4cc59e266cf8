package org.sluice.design.guide;

import java.util.stream.Stream;
import org.sluice.design.job.Join;

/** The kinds of join, by the rows that they keep. */
public enum JoinedRows {
  MATCHED("The rows that match (inner join)", Join.Kind.INNER, false),
  ALL_LEFT("Every left row, matched or not (left outer join)", Join.Kind.LEFT_OUTER, false),
  ALL_RIGHT("Every right row, matched or not (right outer join)", Join.Kind.RIGHT_OUTER, false),
  ALL("Every row of both (full outer join)", Join.Kind.FULL_OUTER, false),
  UNMATCHED_LEFT("Only the left rows without a match", Join.Kind.LEFT_OUTER, true),
  UNMATCHED_RIGHT("Only the right rows without a match", Join.Kind.RIGHT_OUTER, true),
  UNMATCHED("Only the rows of either without a match", Join.Kind.FULL_OUTER, true),
  EVERY_PAIR("Every left row with every right row", Join.Kind.UNORDERED, false);

  private final String wording;
  private final Join.Kind kind;
  private final boolean only;

  JoinedRows(String wording, Join.Kind kind, boolean only) {
    this.wording = wording;
    this.kind = kind;
    this.only = only;
  }

  public static JoinedRows of(Join join) {
    return Stream.of(values())
        .filter(rows -> rows.kind == join.kind() && rows.only == join.only())
        .findFirst()
        .orElse(MATCHED);
  }

  public String wording() {
    return wording;
  }

  public Join applyTo(Join join) {
    return new Join(kind, only, join.left(), join.right(), join.matches());
  }
}
