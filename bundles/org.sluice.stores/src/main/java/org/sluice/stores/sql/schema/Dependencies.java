package org.sluice.stores.sql.schema;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sluice.stores.sql.text.Lexicon;

/** Puts things after those that they need. */
final class Dependencies<T> {
  private final Function<T, Collection<T>> needs;
  private final Set<T> seen = new HashSet<>();

  Dependencies(Function<T, Collection<T>> needs) {
    this.needs = needs;
  }

  /** Some things and all that they need, but for those that an earlier call gave. */
  List<T> order(Collection<T> wanted) {
    var ordered = new ArrayList<T>();
    for (T each : wanted) {
      if (seen.add(each)) {
        ordered.addAll(order(needs.apply(each)));
        ordered.add(each);
      }
    }
    return ordered;
  }

  /** Views, each after those whose names it holds. */
  static List<Definition> ofViews(List<Definition> views, Lexicon lexicon) {
    Map<String, Definition> byName =
        views.stream().collect(Collectors.toMap(Definition::name, view -> view));
    List<String> names = views.stream().map(Definition::name).toList();
    return new Dependencies<Definition>(
            view -> lexicon.mentioned(view.sql(), names).stream().map(byName::get).toList())
        .order(views);
  }
}
