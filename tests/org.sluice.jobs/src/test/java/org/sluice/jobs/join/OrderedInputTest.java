package org.sluice.jobs.join;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.jobs.Jobs;

/** {@code /MERGE} and {@code /CHECK}. */
class OrderedInputTest {
  private static final String INPUT =
      "/INFILE=*.txt /FIELD=(k, POS=1, SEP=',', NUMERIC) /FIELD=(v, POS=2, SEP=',')\n";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(longs = {1 << 20, 64 << 20})
  void mergesAsAStableSortDoes(long memory) {
    var jobs = new Jobs(folder).memory(memory);
    var random = new Random(memory);
    var all = new ArrayList<String>();
    for (int file = 100; file < 140; file++) {
      String name = file + ".txt";
      List<String> lines =
          random
              .ints(random.nextInt(2000), -50, 5000)
              .sorted()
              .mapToObj(key -> key + "," + name)
              .toList();
      jobs.file(name, String.join("\n", lines));
      all.addAll(lines);
    }
    all.sort(
        Comparator.comparingInt(line -> Integer.parseInt(line.substring(0, line.indexOf(',')))));

    assertThat(jobs.run(INPUT + "/MERGE /KEY=k")).isEqualTo(all);
  }

  @Test
  void mergesWithoutDuplicatesOrOnlyThem() {
    var jobs = new Jobs(folder).file("a.txt", "3,a\n2,a\n2,b\n").file("b.txt", "3.0,c\n1,c\n");
    String merge = INPUT + "/MERGE /KEY=(k, DESCENDING) ";

    assertThat(jobs.run(merge + "/NODUPLICATES")).containsExactly("3,a", "2,a", "1,c");
    assertThat(jobs.run(merge + "/DUPLICATESONLY")).containsExactly("3,a", "3.0,c", "2,a", "2,b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/MERGE", "/CHECK"})
  void namesTheFirstLineOutOfOrder(String action) {
    String tail =
        IntStream.range(0, 50_000)
            .mapToObj(line -> (50_000 - line) + ",x\n")
            .collect(Collectors.joining());
    var jobs = new Jobs(folder).file("a.txt", "60000,x\n".repeat(40_000) + tail);

    assertThat(jobs.failure(INPUT + action + " /KEY=k /OUTFILE=out"))
        .startsWith("a.txt:40001: out of order: the record belongs before a.txt:40000");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void checksSeveralFilesAsOneStream() {
    var jobs =
        new Jobs(folder).file("a.txt", "1,a\n5,a\n").file("b.txt", "").file("c.txt", "4,c\n");

    assertThat(jobs.failure(INPUT + "/CHECK /KEY=k"))
        .isEqualTo("c.txt:1: out of order: the record belongs before a.txt:2");
    assertThat(jobs.run(INPUT + "/OMIT WHERE k EQ 5 /CHECK /KEY=k /OUTFILE=stdout"))
        .containsExactly("1,a", "4,c");
  }

  @Test
  void checksWithoutWritingAndRefusesDuplicatesIfAsked() {
    var jobs = new Jobs(folder).file("a.txt", "1,a\n1,b\n");

    assertThat(jobs.run(INPUT + "/CHECK /NODUPLICATES")).isEmpty();
    assertThat(jobs.preview(INPUT + "/CHECK").failed()).isFalse();
    assertThat(jobs.failure(INPUT + "/CHECK /KEY=k /NODUPLICATES"))
        .isEqualTo("a.txt:2: the key repeats that of a.txt:1");
    assertThat(jobs.errors(INPUT + "/CHECK /DUPLICATESONLY"))
        .singleElement()
        .asString()
        .contains("drops no record");
  }
}
