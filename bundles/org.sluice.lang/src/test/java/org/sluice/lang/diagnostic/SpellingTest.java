package org.sluice.lang.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {

  @ParameterizedTest
  @CsvSource({
    "snn, SSN",
    "nmae, name",
    "nam, name",
    "first_nmae_, first_name",
    "names2, names",
    "zip,",
    "x,"
  })
  void findsTheNearestWordIfOneIsNear(String typed, String expected) {
    assertThat(Spelling.closest(typed, List.of("SSN", "name", "names", "first_name", "y")))
        .isEqualTo(expected);
  }
}
