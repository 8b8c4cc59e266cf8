package org.sluice.lang.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.plan.Address;
import org.sluice.engine.store.DatabaseNames;

class DatabaseCompletionTest {
  private final List<String> asked = new ArrayList<>();

  private final DatabaseNames shop =
      new DatabaseNames() {
        @Override
        public List<Name> connections(Path folder) {
          return List.of(new Name("Shop", "SQLite"), new Name("Old; slow", "MariaDB"));
        }

        @Override
        public List<Name> tables(Path folder, Address.Login login) {
          asked.add(login.toString());
          return List.of(new Name("orders", ""), new Name("crm.people", ""));
        }

        @Override
        public List<Name> columns(Path folder, Address.Table table) {
          asked.add(table.name());
          return Stream.of("id", "first name", "cost$US")
              .map(name -> new Name(name, "text"))
              .toList();
        }
      };

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          /INFILE=sho^ => /INFILE="^;DSN=Shop;"
          /OUTFILE="sho^" => /OUTFILE="^;DSN=Shop;"
          /INFILE="t;^" => /INFILE="t;DSN=Shop;^"
          /INFILE="t;DSN=s^;" => /INFILE="t;DSN=Shop^;"
          /INFILE="t; dsn = old^" => /INFILE="t; dsn = {Old; slow};^"
          /INFILE="^;DSN=Shop;" => /INFILE="orders^;DSN=Shop;"
          /INFILE="peo^;mongodb://h/db" => /INFILE="crm.people^;mongodb://h/db"
          /INFILE="t;DSN=Shop;" /FIELD=(^) => /INFILE="t;DSN=Shop;" /FIELD=(id^)
          /INFILE="t;DSN=Shop;" /FIELD=(fi^) => /INFILE="t;DSN=Shop;" /FIELD=(first_name, EXT_FIELD="first name"^)
          /INFILE="t;mongodb://h/d" /FIELD=(fi^) => /INFILE="t;mongodb://h/d" /FIELD=(first_name, MDEF="first name"^)
          /INFILE="t;DSN=Shop;" /FIELD=(a, ODEF="c^") => /INFILE="t;DSN=Shop;" /FIELD=(a, ODEF="cost\\$US^")
          /INFILE="t;DSN=Shop;" /FIELD=(a, MDEF=^) => /INFILE="t;DSN=Shop;" /FIELD=(a, MDEF="id"^)
          /INFILE=i /FIELD=(a, SET="o^;DSN=Shop;") => /INFILE=i /FIELD=(a, SET="orders^;DSN=Shop;")
          /INFILE=i /FIELD=(a, SET="t;DSN=Shop;" LOOKUP="id, f^") => /INFILE=i /FIELD=(a, SET="t;DSN=Shop;" LOOKUP="id, first name^")
          """)
  void theBestProposalFitsItsPlace(String typed, String completed) {
    assertThat(Editor.onJob(typed).with(shop).completed()).isEqualTo(completed);
  }

  @Test
  void columnsAreThoseOfTheSectionOrTheSetAtTheCaret() {
    String job = "/INFILE=\"source;DSN=Shop;\" /FIELD=(a)\n/OUTFILE=\"target;DSN=Shop;\"\n";
    Editor.onJob(job + "/FIELD=(a, EXT_FIELD=\"^\")").with(shop).proposals();
    Editor.onJob(job + "/FIELD=(b, SET=\"codes;DSN=Shop;\" [a] LOOKUP=\"^\")")
        .with(shop)
        .proposals();
    new Editor()
        .with("job.scl", "/INFILE=\"including;DSN=Shop;\" /SPEC=in.ddf")
        .with(shop)
        .open("in.ddf", "/FIELD=(a, EXT_FIELD=\"^\")")
        .proposals();
    assertThat(asked).containsExactly("target", "codes", "including");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/INFILE=\"t;mongodb://half-typed^\"",
        "/INFILE=\"t;DSN=Shop;^\"",
        "/INFILE=\"t;DSN=Shop;PWD=s^\"",
        "/INFILE=in.txt /FIELD=(a, EXT_FIELD=\"^\")",
        "/SPEC=\"sho^\""
      })
  void noServerIsAskedWhereNoNameIsDue(String typed) {
    assertThat(Editor.onJob(typed).with(shop).labels()).isEmpty();
    assertThat(asked).isEmpty();
  }
}
