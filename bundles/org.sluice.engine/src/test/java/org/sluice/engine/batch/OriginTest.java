package org.sluice.engine.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OriginTest {
  @Test
  void ranksRiseWithOriginsAndLeadBackToThem() {
    List<Long> origins =
        Stream.of(0, 5)
            .flatMap(
                file ->
                    Stream.of(
                            Batch.place(1, 1),
                            Batch.place(1, 2),
                            Batch.place(2, 1),
                            Batch.place(2047, 900),
                            Batch.place(2048, 1),
                            Batch.place(1L << 35, 1))
                        .map(place -> Batch.origin(file, place)))
            .toList();

    List<Long> ranks = origins.stream().map(Batch::rankOf).toList();

    assertThat(ranks).isSorted().doesNotHaveDuplicates();
    assertThat(ranks.stream().map(Batch::ofRank)).isEqualTo(origins);
  }
}
