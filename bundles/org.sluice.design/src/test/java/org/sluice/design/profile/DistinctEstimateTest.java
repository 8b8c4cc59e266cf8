package org.sluice.design.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistinctEstimateTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 1_001, 10_001, 90_000, 700_000})
  void isCloseAndTheSameHoweverTheHashesAreShared(int count) {
    long[] hashes = new Random(count).longs(count).toArray();
    var whole = new DistinctEstimate();
    whole.add(hashes, count);
    var most = new DistinctEstimate();
    var rest = new DistinctEstimate();
    for (int i = count - 1; i >= 0; i--) {
      (i % 10 == 0 ? rest : most).add(hashes[i]);
    }

    var merged = new DistinctEstimate();
    merged.merge(rest);
    merged.merge(most);
    merged.merge(new DistinctEstimate());

    assertThat(merged.count()).isEqualTo(whole.count()).isCloseTo(count, withinPercentage(3));
  }
}
