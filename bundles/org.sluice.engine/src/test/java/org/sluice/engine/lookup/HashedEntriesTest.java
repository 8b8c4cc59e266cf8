package org.sluice.engine.lookup;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;

class HashedEntriesTest {
  private static final EntryLayout LAYOUT =
      new EntryLayout(true, false, List.of(EntryLayout.Order.NONE));

  @ParameterizedTest
  @CsvSource({"0, 1", "1, 1", "500, 1", "300, 1000000", "20000, 3000", "20000, 100000000"})
  void findsTheEntriesOfEachKeyInTheOrderOfTheirArrival(int count, int kinds) {
    var random = new Random(count);
    List<String> keys = random.ints(count, 0, kinds).mapToObj(HashedEntriesTest::key).toList();
    var probes = new ArrayList<>(keys);
    random.ints(1000).mapToObj(HashedEntriesTest::key).forEach(probes::add);

    assertFinds(keys, probes.stream().distinct().toList());
  }

  @Test
  void tellsKeysWithTheSameHashApart() {
    List<String> twins = keysWithOneHash();
    String one = twins.getFirst();
    String other = twins.getLast();

    assertFinds(List.of(one), twins);
    assertFinds(List.of(one, other), twins);
    assertFinds(List.of(one, other, one, other, other), twins);
  }

  private static String key(int number) {
    return number == 0 ? "" : "k".repeat(number % 100 == 1 ? 200 : number & 7) + number;
  }

  private static List<String> keysWithOneHash() {
    var seen = new HashMap<Integer, String>();
    var random = new Random(1);
    while (true) {
      String key = Long.toString(random.nextLong());
      String earlier = seen.put(KeyTable.hash(column(List.of(key)), 0), key);
      if (earlier != null) {
        return List.of(earlier, key);
      }
    }
  }

  /** Each entry's value is its number. */
  private static void assertFinds(List<String> keys, List<String> probes) {
    List<String> values = IntStream.range(0, keys.size()).mapToObj(Integer::toString).toList();
    Map<String, List<String>> expected =
        values.stream().collect(groupingBy(value -> keys.get(Integer.parseInt(value))));
    var entries = new HashedEntries(LAYOUT);
    entries.add(new Rows().all(keys.size()), new Texts[] {column(keys), column(values)});
    entries.finish();
    Entries.Cursor cursor = entries.cursor();
    var matches = new Matches();
    matches.reset(probes.size());
    var handed = new ArrayList<String>();

    cursor.find(
        new Rows().all(probes.size()),
        column(probes),
        matches,
        lot -> lot.forEach(row -> handed.add(probes.get(row))));

    assertThat(handed.stream().sorted()).isEqualTo(probes.stream().sorted().toList());
    for (int row = 0; row < probes.size(); row++) {
      LongStream found =
          LongStream.range(matches.first(row), matches.first(row) + matches.count(row));
      assertThat(found.mapToObj(index -> cursor.entry(index).value(0).string(0)))
          .isEqualTo(expected.getOrDefault(probes.get(row), List.of()));
    }
  }

  private static Texts column(List<String> values) {
    var column = new Texts();
    column.reset(values.size());
    IntStream.range(0, values.size()).forEach(row -> column.put(row, values.get(row)));
    return column;
  }
}
