package org.sluice.lang.structure;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SqlTextTest {
  @Test
  void refusesAValueWhereServersDifferOnTheQuotes() {
    assertThat(SqlText.spell("1 or 1=1", "# it's\n a = ")).isNull();
    assertThat(SqlText.spell("O'Neil", "# it's\n a = '")).isNull();
    assertThat(SqlText.spell("1 or 1=1", "$q$it's$q$ = ")).isNull();
    assertThat(SqlText.spell("\n or 1=1", "a = 1 # b = '")).isNull();
    assertThat(SqlText.remedy("# it's\n a = '")).endsWith("start comments with --");
  }

  @Test
  void spellsAValueThatIsHarmlessOnEachServer() {
    assertThat(SqlText.spell("42", "# it's\n a = ")).isEqualTo("42");
    assertThat(SqlText.spell("O'Neil", "# plain\n a = '#' and b = '")).isEqualTo("O''Neil");
    assertThat(SqlText.spell("O'Neil", "a #>> '{b}' = '")).isEqualTo("O''Neil");
    assertThat(SqlText.spell("-2", "a = '1-")).isEqualTo("-2");
  }
}
