package org.sluice.engine.plan;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The places of some stored fields. A field that overlaps a personal or secret one is so too. */
public final class FieldPlaces {
  private final Set<String> separators = new HashSet<>();
  private final Set<Integer> positions = new HashSet<>();
  private final Set<String> names = new HashSet<>();

  /** For each first column, the furthest end among the fields that start there or before. */
  private final NavigableMap<Long, Long> reach = new TreeMap<>();

  /** Takes the places of the stored fields that are marked. */
  public FieldPlaces(List<Source> marked) {
    for (Source source : marked) {
      if (source instanceof Source.Delimited delimited) {
        separators.add(delimited.separator());
        positions.add(delimited.position());
      } else if (source instanceof Source.Fixed fixed) {
        reach.merge((long) fixed.position(), end(fixed), Math::max);
      } else if (source instanceof Source.Named named) {
        names.addAll(spellings(named));
      }
    }
    long furthest = 0;
    for (Map.Entry<Long, Long> entry : reach.entrySet()) {
      furthest = Math.max(furthest, entry.getValue());
      entry.setValue(furthest);
    }
  }

  /** Fields that are cut from a record in different ways may overlap, so they are taken to. */
  public boolean overlap(Source source) {
    return switch (source) {
      case Source.Delimited delimited ->
          !reach.isEmpty()
              || positions.contains(delimited.position())
              || separators.size() > (separators.contains(delimited.separator()) ? 1 : 0);
      case Source.Fixed fixed -> {
        Map.Entry<Long, Long> before = reach.lowerEntry(end(fixed));
        yield !positions.isEmpty() || (before != null && before.getValue() > fixed.position());
      }
      case Source.Named named -> !Collections.disjoint(names, spellings(named));
      case Source.Derived _, Source.Gathered _ -> false;
    };
  }

  private static long end(Source.Fixed fixed) {
    Integer size = fixed.size();
    return size == null ? Long.MAX_VALUE : (long) fixed.position() + size;
  }

  /** Stores match names loosely, and an XML path, a label or a position may name one value. */
  private static List<String> spellings(Source.Named named) {
    String name =
        named.name().substring(named.name().lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    return Stream.concat(
            Stream.of("#" + named.position()),
            Stream.of(name.split("=")).map(part -> part.replaceAll(".*@|[^\\p{L}\\p{N}]", "")))
        .toList();
  }
}
