package org.sluice.engine.join;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Action;
import org.sluice.engine.sort.PartSize;
import org.sluice.engine.sort.Payload;
import org.sluice.engine.sort.Sorter;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Turnstile;

/** Compares a pairing with nested loops, in parts so small that most keys span several. */
class PairingTest {
  private static final String MISSING = "-";

  /** The key 0 is empty. */
  private record Item(int key, boolean left, String name) {
    byte[] bytes() {
      Role keyed = left ? Role.LEFT : Role.RIGHT;
      Role lone = left ? Role.LONE_LEFT : Role.LONE_RIGHT;
      return new byte[] {(byte) key, (key == 0 ? lone : keyed).mark()};
    }

    boolean matches(Item other) {
      return key != 0 && key == other.key;
    }
  }

  @Property(seed = "20270104", tries = 300)
  void makesTheRowsOfNestedLoops(
      @ForAll long seed,
      @ForAll boolean pairs,
      @ForAll boolean unmatchedLeft,
      @ForAll boolean unmatchedRight,
      @ForAll @IntRange(min = 1, max = 4) int threads)
      throws IOException {
    var random = new Random(seed);
    List<Item> items = items(random);
    var kept = new Action.Join.Kept(pairs, unmatchedLeft, unmatchedRight);
    var crew = new Crew(threads);
    var limits = new Limits(random.nextInt(1, 50), 1 << random.nextInt(3, 10), 1 << 20);
    var partSize = new PartSize(1 << random.nextInt(6, 11), random.nextInt(1, 50));
    var rows = new ArrayList<String>();
    Path temp = Files.createTempDirectory("pairing");

    try (var sorter = new Sorter(crew, () -> 1 << 20, temp, partSize);
        var pairing = new Pairing(crew, limits, temp)) {
      crew.runEach(
          items.size(),
          thread ->
              (ticket, index) ->
                  sorter.add(
                      thread,
                      ticket,
                      new Rows().all(1),
                      one(items.get(index).bytes())[0],
                      one(items.get(index).name().getBytes(UTF_8))));
      byte[] missing = Payload.entryOf(one(MISSING.getBytes(UTF_8)));
      Turnstile turnstile = crew.turnstile();
      JoinCounts found =
          pairing.run(
              sorter, new Pairing.Rules(kept, missing, missing), () -> collector(turnstile, rows));

      assertThat(rows).isEqualTo(nestedLoops(items, kept));
      assertThat(found.rows(kept)).isEqualTo(rows.size());
      assertThat(found.rows())
          .isEqualTo(nestedLoops(items, new Action.Join.Kept(true, true, true)).size());
    }
    Files.delete(temp);
  }

  private static List<Item> items(Random random) {
    int keys = random.nextInt(1, 60);
    double shareOfLeft = random.nextDouble();
    return IntStream.range(0, random.nextInt(150))
        .mapToObj(
            id ->
                new Item(
                    random.nextInt(1 + random.nextInt(keys)),
                    random.nextDouble() < shareOfLeft,
                    "#" + id))
        .toList();
  }

  private static BiConsumer<Ticket, Pairs> collector(Turnstile turnstile, List<String> rows) {
    Texts[] left = {new Texts()};
    Texts[] right = {new Texts()};
    return (ticket, batch) -> {
      batch.view(left, right);
      turnstile.enter(ticket);
      for (int row = 0; row < batch.count(); row++) {
        rows.add(left[0].string(row) + right[0].string(row));
      }
      turnstile.leave(ticket);
    };
  }

  private static List<String> nestedLoops(List<Item> items, Action.Join.Kept kept) {
    var rows = new ArrayList<String>();
    Comparator<Item> order = Comparator.comparingInt(Item::key).thenComparing(item -> !item.left());
    for (Item item : items.stream().sorted(order).toList()) {
      List<Item> others =
          items.stream()
              .filter(other -> other.left() != item.left() && other.matches(item))
              .toList();
      if (others.isEmpty() && (item.left() ? kept.unmatchedLeft() : kept.unmatchedRight())) {
        rows.add(item.left() ? item.name() + MISSING : MISSING + item.name());
      } else if (item.left() && kept.pairs()) {
        others.forEach(other -> rows.add(item.name() + other.name()));
      }
    }
    return rows;
  }

  private static Texts[] one(byte[] value) {
    var column = new Texts();
    column.reset(1);
    column.put(0, value);
    return new Texts[] {column};
  }
}
