package org.sluice.flow.order;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Things that must come before others. What that leaves open stays in the order given.
 *
 * @param <T> the things
 */
public final class Precedence<T> {
  private final List<T> items;
  private final Map<T, Integer> indexes = new HashMap<>();
  private final List<Set<Integer>> later = new ArrayList<>();
  private final List<Set<Integer>> earlier = new ArrayList<>();

  public Precedence(List<T> items) {
    this.items = List.copyOf(items);
    for (T item : items) {
      indexes.put(item, later.size());
      later.add(new TreeSet<>());
      earlier.add(new TreeSet<>());
    }
  }

  public void require(T first, T second) {
    later.get(index(first)).add(index(second));
    earlier.get(index(second)).add(index(first));
  }

  /** All in order, but for those in a cycle or after one. */
  public List<T> sorted() {
    int[] waiting = earlier.stream().mapToInt(Set::size).toArray();
    var ready = new PriorityQueue<Integer>();
    IntStream.range(0, waiting.length).filter(i -> waiting[i] == 0).forEach(ready::add);
    var sorted = new ArrayList<T>();
    while (!ready.isEmpty()) {
      int next = ready.remove();
      sorted.add(items.get(next));
      for (int follower : later.get(next)) {
        if (--waiting[follower] == 0) {
          ready.add(follower);
        }
      }
    }
    return sorted;
  }

  /** One cycle, from its first member on; empty if there is none. */
  public List<T> cycle() {
    var stuck = new TreeSet<>(indexes.values());
    sorted().forEach(item -> stuck.remove(index(item)));
    if (stuck.isEmpty()) {
      return List.of();
    }
    // Whatever is stuck waits for something that is stuck, so walking back must come round.
    var walked = new LinkedHashSet<Integer>();
    int at = stuck.first();
    while (walked.add(at)) {
      at = earlier.get(at).stream().filter(stuck::contains).findFirst().orElseThrow();
    }
    var path = new ArrayList<>(walked);
    var cycle = new ArrayList<>(path.subList(path.indexOf(at), path.size()).reversed());
    Collections.rotate(cycle, -cycle.indexOf(Collections.min(cycle)));
    return cycle.stream().map(items::get).toList();
  }

  /** An item and all that must follow it, near or far. */
  public Set<T> from(T item) {
    var reached = new HashSet<T>(List.of(item));
    var open = new ArrayDeque<T>(reached);
    while (!open.isEmpty()) {
      later.get(index(open.pop())).stream()
          .map(items::get)
          .filter(reached::add)
          .forEach(open::push);
    }
    return reached;
  }

  private int index(T item) {
    return requireNonNull(indexes.get(item));
  }

  /** For example {@code a -> b -> a}. */
  public static <T> String spell(List<T> cycle, Function<T, String> name) {
    return Stream.concat(cycle.stream(), Stream.of(cycle.getFirst()))
        .map(name)
        .collect(Collectors.joining(" -> "));
  }
}
