package org.sluice.engine.sort;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Turnstile;
import org.sluice.engine.work.Worker;

/** Compares the sorter with the JDK's stable sort, on keys of the shapes that trouble sampling. */
class SorterTest {
  private static final Comparator<Item> BY_KEY =
      (one, other) -> Arrays.compareUnsigned(one.key(), other.key());

  enum Shape {
    RANDOM,
    SORTED,
    SORTED_STRETCHES,
    REVERSED,
    FEW_KEYS,
    ONE_HOT_KEY,
    LONG_COMMON_START,
    STARTS_OF_EACH_OTHER,
    SOME_HUGE
  }

  private record Item(byte[] key, String payload) {}

  @Property(seed = "20270104", tries = 400)
  void sortsStably(
      @ForAll long seed,
      @ForAll Shape shape,
      @ForAll @IntRange(min = 1, max = 5) int threads,
      @ForAll @IntRange(min = 12, max = 22) int memoryBits)
      throws IOException {
    var random = new Random(seed);
    List<Item> items = items(random, shape);
    Path temp = Files.createTempDirectory("sorter");
    var partSize = new PartSize(1 << (6 + random.nextInt(10)), 1 + random.nextInt(300));

    List<String> sorted = sort(items, new Crew(threads), 1L << memoryBits, partSize, temp);

    assertThat(sorted).isEqualTo(items.stream().sorted(BY_KEY).map(Item::payload).toList());
    assertThat(temp).isEmptyDirectory();
    Files.delete(temp);
  }

  @Test
  void namesATemporaryFolderThatCannotBeUsed(@TempDir Path folder) {
    List<Item> items = items(new Random(1), Shape.RANDOM);
    Path missing = folder.resolve("missing");

    assertThatThrownBy(() -> sort(items, new Crew(2), 1 << 12, new PartSize(1024, 64), missing))
        .isInstanceOf(JobFailure.class)
        .hasMessageStartingWith(missing + ": ")
        .hasMessageContaining("--temp");
  }

  private static List<Item> items(Random random, Shape shape) {
    int count = random.nextInt(4) == 0 ? random.nextInt(5) : random.nextInt(4000);
    var items = new ArrayList<Item>();
    for (int i = 0; i < count; i++) {
      items.add(new Item(key(random, shape, i), i + " ".repeat(random.nextInt(50) == 0 ? 300 : 0)));
    }
    return items;
  }

  private static byte[] key(Random random, Shape shape, int index) {
    byte[] noise = new byte[random.nextInt(20)];
    random.nextBytes(noise);
    return switch (shape) {
      case RANDOM -> noise;
      case SORTED -> ByteBuffer.allocate(4).putInt(index / 2).array();
      case SORTED_STRETCHES -> ByteBuffer.allocate(10).putInt(6, index % 1500 / 2).array();
      case REVERSED -> ByteBuffer.allocate(4).putInt(~index).array();
      case FEW_KEYS -> new byte[] {(byte) random.nextInt(-1, 2)};
      case ONE_HOT_KEY ->
          random.nextInt(10) == 0 ? noise : "the one key that most have".getBytes(UTF_8);
      case LONG_COMMON_START ->
          ("x".repeat(random.nextInt(100) == 0 ? 3 : 61) + random.nextInt(500)).getBytes(UTF_8);
      case STARTS_OF_EACH_OTHER -> new byte[random.nextInt(40)];
      case SOME_HUGE -> random.nextInt(400) == 0 ? Arrays.copyOf(noise, 40_000) : noise;
    };
  }

  private static List<String> sort(
      List<Item> items, Crew crew, long memory, PartSize partSize, Path temp) {
    var sorted = new ArrayList<String>();
    Turnstile turnstile = crew.turnstile();
    try (var sorter = new Sorter(crew, () -> memory, temp, partSize)) {
      var rest = new ArrayDeque<>(items);
      while (!rest.isEmpty()) {
        crew.run(thread -> new Loader(sorter, thread, rest));
        if (!rest.isEmpty()) {
          sorter.spill();
        }
      }
      sorter.drain(
          _ ->
              (ticket, part) -> {
                Texts[] payload = {new Texts()};
                Payload.view(part, 0, part.count(), payload);
                turnstile.enter(ticket);
                IntStream.range(0, part.count()).mapToObj(payload[0]::string).forEach(sorted::add);
                turnstile.leave(ticket);
              });
    }
    return sorted;
  }

  private static final class Loader implements Worker {
    private static final int BATCH = 37;

    private final Sorter sorter;
    private final int thread;
    private final Deque<Item> rest;
    private final Texts keys = new Texts();
    private final Texts payloads = new Texts();
    private int count;

    Loader(Sorter sorter, int thread, Deque<Item> rest) {
      this.sorter = sorter;
      this.thread = thread;
      this.rest = rest;
    }

    @Override
    public boolean take() {
      count = sorter.isFull() ? 0 : Math.min(BATCH, rest.size());
      keys.reset(count);
      payloads.reset(count);
      for (int row = 0; row < count; row++) {
        Item item = rest.remove();
        keys.put(row, item.key());
        payloads.put(row, item.payload());
      }
      return count > 0;
    }

    @Override
    public void finish(Ticket ticket) {
      sorter.add(thread, ticket, new Rows().all(count), keys, new Texts[] {payloads});
    }
  }
}
