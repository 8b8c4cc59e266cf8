package org.sluice.design.risk;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.sluice.design.profile.Figures;
import org.sluice.engine.plan.Kind;

/** A way to make a quasi-identifier tell less. */
public sealed interface Generalisation {
  Generalisation NONE = new None();

  /** For people. */
  String label();

  /** The value as it is. */
  record None() implements Generalisation {
    @Override
    public String label() {
      return "As it is";
    }
  }

  /** Numbers, rounded down to a multiple. */
  record Bands(long width) implements Generalisation {
    @Override
    public String label() {
      return "Bands of " + Figures.count(width);
    }
  }

  /** The start of a text. */
  record Prefix(int characters) implements Generalisation {
    @Override
    public String label() {
      return characters == 1 ? "First character" : "First " + characters + " characters";
    }
  }

  /** The period that holds a date, which is the start of its ISO spelling. */
  enum Period implements Generalisation {
    DAY("Day", 10),
    MONTH("Month", 7),
    YEAR("Year", 4),
    DECADE("Decade", 3);

    private final String label;
    private final int characters;

    Period(String label, int characters) {
      this.label = label;
      this.characters = characters;
    }

    @Override
    public String label() {
      return label;
    }

    int characters() {
      return characters;
    }
  }

  /** No value at all. */
  record Removed() implements Generalisation {
    @Override
    public String label() {
      return "Removed";
    }
  }

  /** Those that suit a kind of value, from the finest. */
  static List<Generalisation> choices(Kind kind) {
    Stream<? extends Generalisation> own =
        switch (kind) {
          case NUMBER ->
              LongStream.of(2, 5, 10, 20, 50, 100, 1_000, 10_000, 100_000).mapToObj(Bands::new);
          case DATE -> Stream.of(Period.MONTH, Period.YEAR, Period.DECADE);
          case TIMESTAMP -> Stream.of(Period.values());
          case TEXT, TIME, CONDITION -> IntStream.of(5, 4, 3, 2, 1).mapToObj(Prefix::new);
        };
    return Stream.of(Stream.of(NONE), own, Stream.of(new Removed()))
        .<Generalisation>flatMap(each -> each)
        .toList();
  }
}
