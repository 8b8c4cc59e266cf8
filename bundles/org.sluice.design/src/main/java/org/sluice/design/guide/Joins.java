package org.sluice.design.guide;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftSource;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.Join;

/** The join of a draft that has two sources. */
public final class Joins {
  private static final Pattern KEY_LIKE =
      Pattern.compile("(.*_)?(ID|KEY|NO|NUMBER|CODE)|ID.*|.*ID");

  private Joins() {}

  /** The draft's join, or an empty one if it has none between these sources. */
  public static Join of(JobDraft draft) {
    return stated(draft)
        .orElseGet(
            () ->
                new Join(
                    Join.Kind.INNER,
                    false,
                    draft.source(0).alias(),
                    draft.source(1).alias(),
                    List.of()));
  }

  private static Optional<Join> stated(JobDraft draft) {
    List<String> aliases = draft.sources().stream().map(DraftSource::alias).toList();
    return draft
        .action()
        .join()
        .filter(join -> aliases.containsAll(List.of(join.left(), join.right())));
  }

  public static DraftSource left(JobDraft draft) {
    return draft.source(draft.source(0).alias().equals(of(draft).left()) ? 0 : 1);
  }

  public static DraftSource right(JobDraft draft) {
    return draft.source(1 - left(draft).index());
  }

  /** Gives a draft that has no join yet one on the fields whose names suggest it. */
  public static JobDraft proposed(JobDraft draft) {
    return stated(draft).isPresent()
        ? draft
        : change(draft, join -> withMatches(join, likelyMatch(left(draft), right(draft)).stream()));
  }

  public static JobDraft change(JobDraft draft, UnaryOperator<Join> change) {
    return draft.action().withJoin(change.apply(of(draft))).following(draft);
  }

  public static Join withMatches(Join join, Stream<Join.Match> matches) {
    return new Join(
        join.kind(), join.only(), join.left(), join.right(), matches.distinct().toList());
  }

  /** CUSTOMER_ID meets the ID of CUSTOMERS; failing that, a name that both have, a key's first. */
  private static Optional<Join.Match> likelyMatch(DraftSource left, DraftSource right) {
    List<String> lefts = names(left);
    Set<String> rights = Set.copyOf(names(right));
    Stream<Join.Match> foreignKeys =
        Stream.of(new Join.Match("ID", foreignKey(left)), new Join.Match(foreignKey(right), "ID"));
    Stream<Join.Match> namesakes =
        lefts.stream()
            .filter(rights::contains)
            .sorted(Comparator.comparing(name -> !KEY_LIKE.matcher(name).matches()))
            .map(name -> new Join.Match(name, name));
    return Stream.concat(foreignKeys, namesakes)
        .filter(match -> lefts.contains(match.leftField()) && rights.contains(match.rightField()))
        .findFirst();
  }

  private static String foreignKey(DraftSource source) {
    return source.alias().replaceFirst("S$", "") + "_ID";
  }

  private static List<String> names(DraftSource source) {
    return source.fields().list().stream().map(DraftField::name).toList();
  }
}
