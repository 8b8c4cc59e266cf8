package org.sluice.stores.connection;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      jdbc:postgresql://h/d?user=u&password=se@cret&ssl=true | jdbc:postgresql://h/d?user=u&password=***&ssl=true
      mongodb://u:p%40ss:w/d@h:1/d                           | mongodb://u:***@h:1/d
      jdbc:sqlserver://h;PWD={a;b}}c};user=u                 | jdbc:sqlserver://h;PWD=***;user=u
      jdbc:oracle:thin:scott/tiger@h:1521/s                  | jdbc:oracle:thin:scott/***@h:1521/s
      jdbc:mariadb://h:3306/d?user=me@example.org            | jdbc:mariadb://h:3306/d?user=me@example.org
      """)
  void hidesThePasswordOfAUrl(String url, String shown) {
    assertThat(Secrets.strip(url)).isEqualTo(shown);
    assertThat(Secrets.isIn(url)).isEqualTo(!url.equals(shown));
  }

  @Test
  void hidesPasswordsInAMessageHoweverTheyAreSpelt() {
    assertThat(Secrets.strip("no p@ss,\n  nor xHunter2x", "mongodb://u:p%40ss@h", "Hunter2"))
        .isEqualTo("no ***, nor x***x");
  }

  @Test
  void doesNotGiveAShortPasswordAwayByTheHolesThatItLeaves() {
    assertThat(Secrets.strip("bad password: a", "jdbc:x", "a")).isEqualTo("bad password: ***");
  }
}
