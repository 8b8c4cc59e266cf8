package org.sluice.design.reconcile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Folder;
import org.sluice.design.discover.Hints;
import org.sluice.lang.editor.Workspace;

class ReconciliationTest {
  private final Folder folder;

  ReconciliationTest(@TempDir Path path) {
    folder = new Folder(path);
  }

  @Test
  void eachKindOfDifferenceIsMendedInPlace() throws SQLException, IOException {
    folder.sql("CREATE TABLE t (id text, name varchar(40), email text)");
    Path layout =
        folder.write(
            "t.ddf",
            """
            # Customers
            /FIELD=(ID, TYPE=WHOLE_NUMBER, POSITION=1, SEPARATOR="\\t")  # the key
            /FIELD=(FAX, POSITION=2, SEPARATOR="\\t")
            /field=(WHO, pos=3, size=20, sep="\\t", EXT_FIELD="name", PERSONAL)
            /FIELD=(LOUD=toupper(WHO))
            """
                .replace("\n", "\r\n"));

    assertThat(apply(layout, "t;DSN=db;"))
        .containsExactly(
            "added EMAIL (email): ASCII at position 3, looks personal",
            "retyped ID (id): WHOLE_NUMBER to ASCII, as it is TEXT",
            "removed FAX",
            "resized WHO (name): size 20 to 40",
            "moved WHO (name): position 3 to 2");
    assertThat(Files.readString(layout))
        .isEqualTo(
            """
            # Customers
            /FIELD=(ID, TYPE=ASCII, POSITION=1, SEPARATOR="\\t")  # the key
            /field=(WHO, pos=2, size=40, sep="\\t", EXT_FIELD="name", PERSONAL)
            /FIELD=(EMAIL, TYPE=ASCII, POSITION=3, SEPARATOR="\\t", EXT_FIELD="email", PERSONAL)
            /FIELD=(LOUD=toupper(WHO))
            """
                .replace("\n", "\r\n"));
    assertThat(compare(layout, "t;DSN=db;").differences()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          a.csv => Title¶id;sum;on¶1;1,5;31.01.2024¶ => id;sum;on¶1;2;01.02.2024¶ => ``
          a.csv => id,n¶007,1¶ => id,n¶7,x¶8,2¶ => retyped N (n): WHOLE_NUMBER to ASCII, for the value on line 2
          a.csv => id,n¶1,2¶ => ID,new,n¶1,x,2.5¶ => added NEW (new): ASCII at position 2|retyped N (n): WHOLE_NUMBER to NUMERIC|moved N (n): position 2 to 3
          a.txt => 1|a¶2|b¶ => 1|a|5¶2|b|6¶ => added FIELD_3: WHOLE_NUMBER at position 3
          a.txt => A1  12¶B2  13¶ => A1  12  x¶B2  13  y¶ => added FIELD_3: ASCII at position 7
          a.txt => Id  Sum¶A1  123¶B2  134¶ => Id    Sum¶A1    123¶B2    134¶ => resized ID: size 4 to 6|moved SUM: position 5 to 7
          a.json => [{"a": 1, "b": {"c": 2}}] => [{"b": {"d": 3}, "a": 1}] => added D (b.d): WHOLE_NUMBER at position 1|removed C (b.c)
          a.xml => <r><p a="1"/><p a="2"/></r> => <r><p a="1"><b>x</b></p><p a="2"/></r> => added B (/r/p/b): UTF8 at position 2
          """)
  void aDiscoveredLayoutFollowsItsFile(
      String name, String before, String after, String differences) {
    folder.write(name, before);
    Path layout =
        folder.write("a.ddf", Discovery.of(folder.source(name), Hints.NONE).layout().text());
    assertThat(compare(layout, name).differences()).isEmpty();
    folder.write(name, after);

    assertThat(String.join("|", apply(layout, name))).isEqualTo(differences);
    assertThat(compare(layout, name).differences()).isEmpty();
  }

  @Test
  void pathsMatchAsARunMatchesThem() {
    folder.write("a.xml", "<r><p id='1'><First_Name>x</First_Name></p><p id='2'/></r>");
    folder.write("a.json", "{\"data\": [{\"id\": 1, \"First Name\": \"x\"}]}");
    Path layout = folder.write("a.ddf", "/FIELD=(id) /FIELD=(firstname)");

    assertThat(compare(layout, "a.xml").differences()).isEmpty();
    assertThat(compare(layout, "a.json").differences()).isEmpty();
  }

  @Test
  void aFieldThatFollowedARemovedOneKeepsItsPlace() throws IOException {
    folder.write("a.txt", "a|x|c¶1|2|3¶");
    Path layout = folder.write("a.ddf", "/HEADER=1¶/FIELD=(a, SEP=\"|\")¶/FIELD=(b)¶/FIELD=(c)¶");
    Reconciliation found = compare(layout, "a.txt");
    Set<Difference> removal =
        found.differences().stream()
            .filter(each -> each.kind() == Difference.Kind.REMOVED)
            .collect(Collectors.toSet());
    found.outcome(removal).texts().forEach((file, text) -> folder.write(file.toString(), text));

    assertThat(folder.run("/INFILE=a.txt /SPEC=a.ddf /OUTFILE=stdout /FIELD=(c)"))
        .containsExactly("3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/INFILE=a.csv /SPEC=a.ddf¶/OUTFILE=stdout /PROCESS=XML¶",
        "/INFILE=a.csv /SPEC=a.ddf¶/REPORT¶/OUTFILE=stdout /PROCESS=CSV¶",
        "/INFILE=a.csv /SPEC=a.ddf¶/OUTFILE=stdout /PROCESS=JSON¶",
        "/INFILE=a.csv /SPEC=a.ddf¶/OUTFILE=stdout /SPEC=a.ddf¶",
        "/INFILE=a.csv /SPEC=a.ddf¶/INREC /FIELD=(TOWN)¶",
      })
  void aNewColumnReachesNoTargetUnasked(String script) throws IOException {
    folder.write("a.csv", "id,Town¶1,\"Oslo, N\"¶");
    Path layout =
        folder.write("a.ddf", Discovery.of(folder.source("a.csv"), Hints.NONE).layout().text());
    Path job = folder.write("job.scl", script);
    List<String> before = folder.run(script);
    folder.write("a.csv", "id,Town,pay¶1,\"Oslo, N\",900¶");

    assertThat(apply(layout, "a.csv")).hasSize(1);
    assertThat(folder.run(Files.readString(job))).isEqualTo(before);
  }

  @Test
  void aJobWithoutATargetGetsOneThatListsItsFields() throws IOException {
    folder.write("a.txt", "1|Oslo|900¶2|Lima|800¶");
    Path layout =
        folder.write("a.ddf", "/FIELD=(id, POS=1, SEP=\"|\")¶/FIELD=(town, POS=2, SEP=\"|\")¶");
    Path job = folder.write("job.scl", "/INFILE=a.txt /SPEC=a.ddf");

    assertThat(apply(layout, "a.txt")).hasSize(1);
    assertThat(folder.run(Files.readString(job))).containsExactly("1|Oslo", "2|Lima");
  }

  @Test
  void saysWhereAListOfFieldsQuotesEveryValue() {
    folder.write("a.csv", "id,town,pay¶1,Oslo,900¶");
    Path layout = folder.write("a.ddf", "/PROCESS=CSV /FIELD=(id) /FIELD=(town)");
    folder.write("csv.scl", "/INFILE=a.csv /SPEC=a.ddf /OUTFILE=o /PROCESS=CSV");
    folder.write("plain.scl", "/INFILE=a.csv /SPEC=a.ddf /OUTFILE=o");
    Reconciliation found = compare(layout, "a.csv");

    assertThat(found.outcome(Set.copyOf(found.differences())).effects())
        .filteredOn(effect -> effect.summary().contains("quoted"))
        .extracting(effect -> effect.job().getFileName().toString())
        .containsExactly("plain.scl");
  }

  @Test
  void aJobsOwnFieldsAreReconciledToo() throws SQLException, IOException {
    folder.sql("CREATE TABLE t (id integer, pay integer)", "INSERT INTO t VALUES (1, 900)");
    Path job =
        folder.write(
            "job.scl", "/INFILE=\"t;DSN=db;\"¶    /FIELD=(id)¶/OUTFILE=stdout¶    /PROCESS=CSV¶");

    assertThat(apply(job, "t;DSN=db;")).hasSize(1);
    assertThat(Files.readString(job))
        .contains("    /FIELD=(PAY, TYPE=WHOLE_NUMBER, EXT_FIELD=\"pay\")\n/OUTFILE");
    assertThat(folder.run(Files.readString(job))).containsExactly("id", "1");
  }

  @Test
  void theJobsThatBreakAreNamed() {
    folder.write("a.csv", "id¶1¶");
    Path layout = folder.write("a.ddf", "/PROCESS=CSV /FIELD=(id) /FIELD=(fax)");
    folder.write("fine.scl", "/INFILE=a.csv /SPEC=a.ddf /OUTFILE=o /FIELD=(id)");
    folder.write("other.scl", "/INFILE=a.csv /FIELD=(fax)");
    folder.write("uses.scl", "/INFILE=a.csv /SPEC=a.ddf /OUTFILE=o /FIELD=(fax)");
    Reconciliation found = compare(layout, "a.csv");

    assertThat(found.outcome(Set.copyOf(found.differences())).effects())
        .extracting(effect -> effect.job().getFileName() + " " + effect.summary())
        .containsExactly(
            "fine.scl needs no change", "uses.scl needs mending by hand: unknown field fax");
  }

  @Test
  void aMistakeInTheLayoutIsNamedByItsLine() {
    folder.write("a.csv", "id¶1¶");
    Path layout = folder.write("a.ddf", "/PROCESS=CSV¶/FIELD=(id, TYPE=NUMBR)¶");

    assertThatThrownBy(() -> compare(layout, "a.csv")).hasMessageStartingWith(layout + ":2: ");
  }

  private Reconciliation compare(Path layout, String source) {
    return new Reconciliation(
        layout,
        folder.source(source),
        new SavedScripts(_ -> Workspace.jobsUnder(folder.path())),
        false);
  }

  private List<String> apply(Path layout, String source) {
    Reconciliation found = compare(layout, source);
    found
        .outcome(Set.copyOf(found.differences()))
        .texts()
        .forEach((file, text) -> folder.write(file.toString(), text));
    return found.differences().stream().map(Difference::line).toList();
  }
}
