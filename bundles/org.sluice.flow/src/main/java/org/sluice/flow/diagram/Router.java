package org.sluice.flow.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Point;

/**
 * Finds level and upright ways for arrows between blocks that may stand anywhere, which ELK does
 * not. A way leaves to the right and arrives from the left. It keeps clear of blocks, and runs on
 * top of another only if the two share an end.
 */
final class Router {
  private static final double CLEARANCE = 12;
  private static final double SPACING = 7;
  private static final int UPRIGHT_TRACKS = 5;
  private static final int LEVEL_TRACKS = 3;
  private static final int MOST_LANES_TRIED = 40;

  private final List<Box> obstacles;
  private final List<Leg> taken = new ArrayList<>();

  private record Leg(Box line, Point from, Point to) {}

  Router(List<Box> obstacles) {
    this.obstacles = List.copyOf(obstacles);
  }

  /** The corners of a way, with its ends. If no way is free, it is the least bad one. */
  List<Point> route(Point from, Point to) {
    List<Point> way =
        first(from, to, corners -> isClear(corners) && isUnused(corners, from, to))
            .or(() -> first(from, to, this::isClear))
            .orElseGet(() -> around(from, to, lanes(from, to).getFirst(), 0, 0));
    linesOf(way).forEach(line -> taken.add(new Leg(line, from, to)));
    return way;
  }

  private Optional<List<Point>> first(Point from, Point to, Predicate<List<Point>> free) {
    return direct(from, to)
        .filter(free)
        .findFirst()
        .or(
            () ->
                lanes(from, to).stream()
                    .flatMap(lane -> byLane(from, to, lane, free).stream())
                    .findFirst());
  }

  /** Straight across, or with one step up or down near either end. */
  private static Stream<List<Point>> direct(Point from, Point to) {
    if (from.y() == to.y()) {
      return Stream.of(List.of(from, to)).filter(_ -> from.x() < to.x());
    }
    return Stream.concat(
            tracks().map(track -> entry(to, track)), tracks().map(track -> exit(from, track)))
        .filter(x -> x > from.x() && x <= entry(to, 0))
        .map(x -> List.of(from, new Point(x, from.y()), new Point(x, to.y()), to));
  }

  /** Each end of a detour finds its own track, which keeps the search short. */
  private static Optional<List<Point>> byLane(
      Point from, Point to, double lane, Predicate<List<Point>> free) {
    Optional<Integer> out =
        tracks()
            .filter(track -> free.test(around(from, to, lane, track, 0).subList(0, 3)))
            .findFirst();
    Optional<Integer> in =
        tracks()
            .filter(track -> free.test(around(from, to, lane, 0, track).subList(3, 6)))
            .findFirst();
    return out.flatMap(exit -> in.map(entry -> around(from, to, lane, exit, entry))).filter(free);
  }

  private static List<Point> around(
      Point from, Point to, double lane, int exitTrack, int entryTrack) {
    double out = exit(from, exitTrack);
    double in = entry(to, entryTrack);
    return List.of(
        from,
        new Point(out, from.y()),
        new Point(out, lane),
        new Point(in, lane),
        new Point(in, to.y()),
        to);
  }

  /** The heights just above and below the blocks, those of the shortest detours first. */
  private List<Double> lanes(Point from, Point to) {
    return obstacles.stream()
        .flatMap(
            box ->
                tracks()
                    .limit(LEVEL_TRACKS)
                    .flatMap(
                        track -> Stream.of(box.bottom() + offset(track), box.y() - offset(track))))
        .filter(y -> y != from.y() && y != to.y())
        .distinct()
        .sorted(Comparator.comparingDouble(y -> Math.abs(y - from.y()) + Math.abs(y - to.y())))
        .limit(MOST_LANES_TRIED)
        .toList();
  }

  private boolean isClear(List<Point> corners) {
    return linesOf(corners)
        .map(line -> line.height() == 0 ? line.strip(-SPACING, 2 * SPACING) : line)
        .allMatch(line -> obstacles.stream().noneMatch(line::overlaps));
  }

  private boolean isUnused(List<Point> corners, Point from, Point to) {
    return linesOf(corners)
        .allMatch(
            line ->
                taken.stream()
                    .noneMatch(
                        leg ->
                            runsAlong(line, leg.line())
                                && !leg.from().equals(from)
                                && !leg.to().equals(to)));
  }

  private static boolean runsAlong(Box line, Box other) {
    return (line.width() == 0) == (other.width() == 0) && line.grown(SPACING - 2).overlaps(other);
  }

  private static Stream<Box> linesOf(List<Point> corners) {
    return IntStream.range(1, corners.size())
        .mapToObj(i -> Box.around(corners.subList(i - 1, i + 1)));
  }

  private static Stream<Integer> tracks() {
    return IntStream.range(0, UPRIGHT_TRACKS).boxed();
  }

  private static double offset(int track) {
    return CLEARANCE + track * SPACING;
  }

  private static double exit(Point from, int track) {
    return from.x() + offset(track);
  }

  private static double entry(Point to, int track) {
    return to.x() - Pen.HEAD - offset(track);
  }
}
