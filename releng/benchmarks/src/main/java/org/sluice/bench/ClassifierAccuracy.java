package org.sluice.bench;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.DataClass;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.design.dataclass.Finding;
import org.sluice.design.dataclass.StandardClass;

/** The precision and recall of the data classes, with the columns' headings and without. */
final class ClassifierAccuracy implements Benchmark {
  private static final String LINE = "  %-15s %8s %10s %8s %10s %8s%n";

  private record Outcome(@Nullable DataClass label, @Nullable DataClass found) {}

  @Override
  public String name() {
    return "classes";
  }

  @Override
  public String description() {
    return "find the data classes of generated, model-labelled columns";
  }

  @Override
  public void run(Track track) {
    List<LabelledColumns.Column> columns = LabelledColumns.generate(track.seed());
    List<Outcome> named = columns.stream().map(each -> judge(each, each.heading())).toList();
    List<Outcome> unnamed = columns.stream().map(each -> judge(each, "")).toList();
    System.out.printf(
        "  %-24s %19s %19s%n", columns.size() + " columns", "with headings", "values alone");
    System.out.printf(LINE, "", "columns", "precision", "recall", "precision", "recall");
    for (StandardClass each : StandardClass.values()) {
      print(each.name(), each::equals, named, unnamed);
    }
    print("any class", Objects::nonNull, named, unnamed);
  }

  private static Outcome judge(LabelledColumns.Column column, String heading) {
    Optional<Finding> finding = DataClasses.standard().classify(heading, column.values());
    return new Outcome(column.label(), finding.map(Finding::dataClass).orElse(null));
  }

  private static void print(
      String name,
      Predicate<@Nullable DataClass> counts,
      List<Outcome> named,
      List<Outcome> unnamed) {
    Predicate<Outcome> labelled = outcome -> counts.test(outcome.label());
    Predicate<Outcome> found = outcome -> counts.test(outcome.found());
    System.out.printf(
        LINE,
        name,
        named.stream().filter(labelled).count(),
        share(named, found, labelled),
        share(named, labelled, found),
        share(unnamed, found, labelled),
        share(unnamed, labelled, found));
  }

  private static String share(
      List<Outcome> all, Predicate<Outcome> among, Predicate<Outcome> right) {
    long whole = all.stream().filter(among).count();
    long part = all.stream().filter(among.and(right)).count();
    return whole == 0 ? "-" : Math.round(100.0 * part / whole) + "%";
  }
}
