package org.sluice.design.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Hints;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.resource.Surroundings;
import org.sluice.stores.StoreCatalog;

class ProfilerTest {
  private static final int MANY = 60_000;

  @TempDir Path folder;

  @Test
  void describesNumbersExactly() throws IOException {
    ColumnProfile column = column("-0.5", "0.3", "", "\"\"", "0.3", "12");

    assertThat(column.type()).isEqualTo(DataType.NUMERIC);
    assertThat(column.nulls()).isEqualTo(2);
    assertThat(column.distinct()).isEqualTo(new ColumnProfile.Distinct(3, true));
    assertThat(column.range()).isEqualTo(new ColumnProfile.Range("-0.5", "12"));
    assertThat(column.lengths()).isEqualTo(new ColumnProfile.Lengths(2, 4, 3));
    assertThat(column.patterns()).startsWith(new Bar("9.9", null, 2));
    assertThat(column.histogram().bars())
        .startsWith(new Bar("-1", "0", 1), new Bar("0", "1", 2), new Bar("1", "2", 0))
        .endsWith(new Bar("12", "13", 1));
  }

  @Test
  void binsDatesByTheCalendar() throws IOException {
    ColumnProfile column = column("1969-12-31", "1970-01-01", "1970-02-28", "1971-06-01");

    assertThat(column.range()).isEqualTo(new ColumnProfile.Range("1969-12-31", "1971-06-01"));
    assertThat(column.histogram().bars())
        .startsWith(new Bar("1969-12", "1970-01", 1), new Bar("1970-01", "1970-02", 1))
        .endsWith(new Bar("1971-06", "1971-07", 1));
  }

  @Test
  void countsTheCommonestTextsAndTheirCharacters() throws IOException {
    ColumnProfile column = column("blå", "AB-1", "blå");

    assertThat(column.lengths()).isEqualTo(new ColumnProfile.Lengths(3, 4, 3.33));
    assertThat(column.patterns()).containsExactly(new Bar("a", null, 2), new Bar("AA-9", null, 1));
    assertThat(column.histogram().bars())
        .containsExactly(new Bar("blå", null, 2), new Bar("AB-1", null, 1));
  }

  @Test
  void threadsDoNotChangeTheResult() throws IOException {
    var random = new Random(1);
    long[] numbers = random.longs(MANY, -1_000_000, 90_000_000).sorted().toArray();
    write(
        "n,day,word",
        LongStream.of(numbers)
            .mapToObj(n -> n + "," + LocalDate.ofEpochDay(n / 10_000) + ",w" + n % 7));

    Profile profile = profiler(4).measure();

    assertThat(profile).isEqualTo(profiler(1).measure());
    ColumnProfile first = profile.columns().getFirst();
    assertThat(first.distinct().exact()).isFalse();
    assertThat(first.distinct().count()).isCloseTo(MANY, withinPercentage(3));
    assertThat(first.histogram().bars()).hasSizeBetween(8, 20);
    for (Bar bar : first.histogram().bars()) {
      long from = Long.parseLong(bar.value());
      long below = Long.parseLong(Objects.requireNonNull(bar.below()));
      assertThat(bar.count())
          .isEqualTo(LongStream.of(numbers).filter(n -> n >= from && n < below).count());
    }
    assertThat(profile.columns().get(1).histogram().bars().stream().mapToLong(Bar::count).sum())
        .isEqualTo(MANY);
  }

  @Test
  void lateSurprisesAreCounted() throws IOException {
    Stream<String> late = Stream.of("soon,ida@example.org", "1e30,fine", "0.5,fine");
    write("n,state", Stream.concat(IntStream.range(0, MANY).mapToObj(i -> i + ",fine"), late));

    List<ColumnProfile> columns = profiler(2).measure().columns();

    assertThat(columns.getFirst().misfits()).isOne();
    assertThat(columns.getFirst().type()).isEqualTo(DataType.NUMERIC);
    assertThat(columns.getFirst().range())
        .isEqualTo(new ColumnProfile.Range("0", "1" + "0".repeat(30)));
    assertThat(columns.getLast().classText()).isEqualTo("FREE_TEXT (holds EMAIL)");
  }

  @Test
  void aCommonPatternThatComesLateIsNotLostAmongRareOnes() throws IOException {
    Stream<String> rare =
        IntStream.range(0, 30_000)
            .mapToObj(i -> "1,Q" + Integer.toBinaryString(i).replace('0', 'Q'));
    write("n,code", Stream.concat(rare, Stream.generate(() -> "1,x-1").limit(500)));

    assertThat(profiler(1).measure().columns().getLast().patterns())
        .startsWith(new Bar("a-9", null, 500));
  }

  @Test
  void noPersonalValueShows() throws IOException {
    write(
        "email,born,password",
        Stream.of("ida@example.org,1977-03-14,#?!%&~", "ida@example.org,1984-11-02,#?!%&~"));

    Profile profile = profiler(1).measure();

    assertThat(profile.summary()).isEqualTo("2 rows, 3 columns, 3 personal");
    assertThat(profile.toString())
        .contains("***@*******.***", "****-**-**")
        .doesNotContain("ida", "example", "1977", "1984", "#?");
  }

  @Test
  void canBeCancelled() throws IOException {
    write("a,b", Stream.of("1,2"));
    Profiler profiler = profiler(1);
    profiler.run().cancel();

    assertThatThrownBy(profiler::measure).hasMessageContaining("cancelled");
  }

  private ColumnProfile column(String... values) throws IOException {
    write("id,v", Stream.of(values).map(value -> "1," + value));
    return profiler(2).measure().columns().getLast();
  }

  private void write(String header, Stream<String> lines) throws IOException {
    Files.write(folder.resolve("in.csv"), Stream.concat(Stream.of(header), lines).toList());
  }

  private Profiler profiler(int threads) {
    DataSource source = DataSource.of("in.csv", Surroundings.of(folder, new StoreCatalog()));
    return new Profiler(
        source,
        Discovery.of(source, Hints.NONE).layout(),
        DataClasses.standard(),
        new Means(64 << 20, threads, folder, _ -> {}));
  }
}
