package org.sluice.design.set;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Folder;
import org.sluice.design.discover.Hints;
import org.sluice.design.discover.SourceLayout;
import org.sluice.design.profile.Means;
import org.sluice.design.set.SetRecipe.Entries;

class SetJobTest {
  private final Folder folder;

  SetJobTest(@TempDir Path path) {
    folder = new Folder(path);
  }

  @Test
  void entriesAreDistinctWeightedOrAsRead() {
    folder.write("a.csv", "id,Home town¶1,Oslo¶2,Lima¶3,¶4,Oslo¶5,\"\"¶6,Bern¶");

    assertThat(set("a.csv", Entries.DISTINCT, null, "home town"))
        .containsExactly("Bern", "Lima", "Oslo");
    assertThat(set("a.csv", Entries.WEIGHTED, null, "HOME_TOWN"))
        .containsExactly("Bern", "Lima", "Oslo", "Oslo");
    assertThat(set("a.csv", Entries.DISTINCT, 2, "Home town")).containsExactly("Bern", "Lima");
    assertThat(set("a.csv", Entries.AS_READ, 3, "Home town"))
        .containsExactly("Oslo", "Lima", "Oslo");
  }

  @Test
  void onlyKeysMustHaveAValue() {
    folder.write("a.csv", "town,land¶Oslo,NO¶,PE¶Atlantis,¶");

    assertThat(set("a.csv", Entries.DISTINCT, null, "land", "town"))
        .containsExactly("NO\tOslo", "PE\t");
  }

  @Test
  void numbersSortByValueAndKeepTheirSpellingEvenPastTheSample() {
    folder.write("a.csv", "n¶" + "10¶9¶1.50¶1.5¶".repeat(3000) + "none¶");

    assertThat(set("a.csv", Entries.DISTINCT, null, "n"))
        .containsExactly("none", "1.5", "1.50", "9", "10");
  }

  @Test
  void fixedColumnsLoseTheirBlanks() {
    folder.write("a.txt", "Name    Age¶Lee      31¶Kim       7¶");

    assertThat(set("a.txt", Entries.DISTINCT, null, "age", "name"))
        .containsExactly("7\tKim", "31\tLee");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      value = {
        "[1,9] => as a range",
        "(5,1) => as a range",
        "#fff => as a comment",
        "a\tb => no entry of a set",
        "a¶b => line break"
      })
  void aValueThatASetWouldMisreadIsABadRecord(String value, String cause) {
    folder.write("a.csv", "id,v¶1,\"[a,b]\"¶2,\"" + value + "\"¶");

    assertThatThrownBy(() -> set("a.csv", Entries.DISTINCT, null, "v"))
        .hasMessageStartingWith("a.csv:3: field V: ")
        .hasMessageContaining(cause);
  }

  private List<String> set(
      String name, Entries entries, @Nullable Integer limit, String... columns) {
    DataSource source = folder.source(name);
    SourceLayout layout = Discovery.of(source, Hints.NONE).layout();
    List<Integer> indexes =
        Stream.of(columns).map(layout::field).map(layout.fields()::indexOf).toList();
    var out = new ByteArrayOutputStream();
    new SetJob(source, layout, new SetRecipe(indexes, entries, limit))
        .write(out, new Means(16 << 20, 2, folder.path(), _ -> {}), _ -> {});
    return out.toString(UTF_8).lines().toList();
  }
}
