package org.sluice.engine.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Key;
import org.sluice.engine.plan.TextFormat;

/** Compares sort jobs with a plain stable sort of the same records, parsed by the JDK. */
class TypedSortTest {
  private static final DateTimeFormatter AMERICAN = DateTimeFormatter.ofPattern("M/d/uuuu");

  /** A kind of key: how to make a value, and how two compare. */
  private enum KeyType {
    TEXT(
        DataType.ASCII,
        TypedSortTest::text,
        Comparator.comparing(text -> text.getBytes(UTF_8), Arrays::compareUnsigned)),
    CASELESS(
        DataType.ASCII,
        TypedSortTest::text,
        Comparator.comparing(text -> text.toLowerCase(Locale.ROOT), TEXT.order)),
    NUMBER(DataType.NUMERIC, TypedSortTest::number, Comparator.comparing(BigDecimal::new)),
    DATE(
        DataType.AMERICAN_DATE,
        random -> LocalDate.ofEpochDay(random.nextInt(-20, 20) * 31L).format(AMERICAN),
        Comparator.comparing(text -> LocalDate.parse(text, AMERICAN))),
    TIMESTAMP(
        DataType.ISO_TIMESTAMP,
        TypedSortTest::timestamp,
        Comparator.comparing(text -> OffsetDateTime.parse(text).toInstant()));

    private final DataType type;
    private final Function<Random, String> values;
    private final Comparator<String> order;

    KeyType(DataType type, Function<Random, String> values, Comparator<String> order) {
      this.type = type;
      this.values = values;
      this.order = order;
    }

    Comparator<List<String>> of(int column, boolean descending) {
      Comparator<List<String>> ascending =
          Comparator.comparing(
              record -> record.get(column).isEmpty() ? null : record.get(column),
              Comparator.nullsFirst(order));
      return descending ? ascending.reversed() : ascending;
    }
  }

  @Property(seed = "20270104", tries = 400)
  void equalsAPlainStableSort(
      @ForAll long seed,
      @ForAll Action.Duplicates duplicates,
      @ForAll boolean withFields,
      @ForAll @IntRange(min = 1, max = 4) int threads,
      @ForAll @IntRange(min = 14, max = 20) int memoryBits) {
    var random = new Random(seed);
    List<KeyType> types =
        random
            .ints(1 + random.nextInt(3), 0, KeyType.values().length)
            .mapToObj(i -> KeyType.values()[i])
            .toList();
    var plan = new Plans("in", TextFormat.LINES).header(Input.NO_HEADER);
    var fields = new ArrayList<Expr>();
    var keys = new ArrayList<Key>();
    Comparator<List<String>> order = (_, _) -> 0;
    for (KeyType type : types) {
      boolean descending = random.nextBoolean();
      order = order.thenComparing(type.of(keys.size(), descending));
      fields.add(plan.field("k" + keys.size(), type.type));
      keys.add(new Key(fields.getLast(), descending, type == KeyType.CASELESS, null));
    }
    fields.add(plan.field("number", DataType.ASCII));
    plan.sort(keys, duplicates).output(withFields ? fields.toArray(Expr[]::new) : new Expr[0]);
    List<List<String>> records = records(random, types);

    var run =
        new MemoryRun(
            threads, 1 + random.nextInt(200), 64 + random.nextInt(4000), 1L << memoryBits);
    run.run(plan.job(), String.join("\n", lines(records)));

    assertThat(run.lines())
        .isEqualTo(lines(kept(records.stream().sorted(order).toList(), order, duplicates)));
  }

  private static List<List<String>> records(Random random, List<KeyType> types) {
    var records = new ArrayList<List<String>>();
    for (int count = random.nextInt(2500); records.size() < count; ) {
      var record = new ArrayList<String>();
      types.forEach(type -> record.add(random.nextInt(20) == 0 ? "" : type.values.apply(random)));
      record.add(Integer.toString(records.size()));
      records.add(record);
    }
    return records;
  }

  private static List<List<String>> kept(
      List<List<String>> sorted, Comparator<List<String>> order, Action.Duplicates duplicates) {
    IntPredicate repeats =
        i -> i > 0 && i < sorted.size() && order.compare(sorted.get(i - 1), sorted.get(i)) == 0;
    IntPredicate kept =
        switch (duplicates) {
          case KEEP_ALL -> _ -> true;
          case KEEP_FIRST -> repeats.negate();
          case ONLY_REPEATED -> i -> repeats.test(i) || repeats.test(i + 1);
        };
    return IntStream.range(0, sorted.size()).filter(kept).mapToObj(sorted::get).toList();
  }

  private static List<String> lines(List<List<String>> records) {
    return records.stream().map(record -> String.join(",", record)).toList();
  }

  private static String text(Random random) {
    List<String> letters = List.of("a", "A", "b", " ", "\0", "\1", "é", "É", "😀", "common-start-");
    return random
        .ints(random.nextInt(5), 0, letters.size())
        .mapToObj(letters::get)
        .collect(Collectors.joining());
  }

  private static String number(Random random) {
    int bits = List.of(3, 12, 62, 90).get(random.nextInt(4));
    int scale = random.nextInt(10) == 0 ? random.nextInt(-90, 90) : random.nextInt(3);
    var number = new BigDecimal(new BigInteger(bits, random), scale);
    return (random.nextBoolean() ? number : number.negate()).toString();
  }

  private static String timestamp(Random random) {
    return Instant.ofEpochSecond(random.nextInt(-9, 9) * 1800L, random.nextInt(3) * 1000L)
        .atOffset(ZoneOffset.ofHours(random.nextInt(-2, 3)))
        .toString();
  }
}
