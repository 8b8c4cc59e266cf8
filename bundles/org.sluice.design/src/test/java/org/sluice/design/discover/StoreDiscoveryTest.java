package org.sluice.design.discover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;

class StoreDiscoveryTest {
  private final Folder folder;

  StoreDiscoveryTest(@TempDir Path path) {
    folder = new Folder(path);
  }

  @Test
  void jsonGivesTheUnionOfItsPathsWithTheirOwnTypes() {
    folder.write(
        "export",
        """
        {"count": 2, "data": [
          {"zip": "12345", "term": {"start": 1789}, "home": {"town": "Oslo"}, "ok": true},
          {"work": {"town": "Lima"}, "pets": ["cat", "dog"], "pay": 1.50, "on": "2024-01-31"}]}
        """);

    assertThat(fields("export"))
        .containsExactly(
            "ZIP UTF8 data.*.zip",
            "START WHOLE_NUMBER data.*.term.start",
            "HOME_TOWN UTF8 data.*.home.town",
            "OK BOOLEAN data.*.ok",
            "WORK_TOWN UTF8 data.*.work.town",
            "PETS_0 UTF8 data.*.pets.0",
            "PETS_1 UTF8 data.*.pets.1",
            "PAY NUMERIC data.*.pay",
            "ON ISO_DATE data.*.on");
  }

  @Test
  void whatNoPathCanReadIsNamed() {
    folder.write(
        "a.jsonl",
        "{\"id\": 1, \"tag\": \"x\", \"n\": ["
            + "0,".repeat(20)
            + "0]}¶{\"tag\": [\"y\"], \"*\": {\"b\": 1}}¶");

    assertThat(discover("a.jsonl").notes())
        .anyMatch(note -> note.contains("tag is a single value in some records"))
        .anyMatch(note -> note.contains("no path can spell the keys [*, b]"))
        .anyMatch(note -> note.contains("n has more than 20 elements"));
  }

  @Test
  void allFindsAPathThatOnlyALateRecordHas() {
    folder.write("a.jsonl", "{\"id\": 1}¶".repeat(12_000) + "{\"late\": 2}¶");
    folder.write(
        "a.xml",
        "<r>"
            + ("<p><id>" + "x".repeat(500) + "</id></p>").repeat(9000)
            + "<p><late>2</late></p></r>");
    var all = new Hints(null, null, null, null, null, null, null, null, null, true);

    for (String name : List.of("a.jsonl", "a.xml")) {
      assertThat(discover(name).whole()).isFalse();
      assertThat(Discovery.of(folder.source(name), all).layout().fields())
          .extracting(SourceField::name)
          .containsExactly("ID", "LATE");
    }
  }

  @Test
  void xmlNumbersWhatRepeatsInARecord() {
    folder.write(
        "a.xml",
        "<r made='now'><p id='007'><tel>a</tel><tel>b</tel><sum>1.5</sum></p><p id='8'/></r>");

    assertThat(fields("a.xml"))
        .containsExactly(
            "MADE UTF8 /r@made",
            "ID UTF8 /r/p@id",
            "TEL_1 UTF8 /r/p/tel[1]",
            "TEL_2 UTF8 /r/p/tel[2]",
            "SUM NUMERIC /r/p/sum");
    assertThat(discover("a.xml").values(3)).containsExactly("b");
  }

  @Test
  void aTableKeepsItsDeclaredTypesAndSizes() throws SQLException {
    folder.sql(
        "CREATE TABLE t (id integer, \"e-mail $x\" varchar(40), CODE text, pay decimal(8,2), born date, odd integer)",
        "INSERT INTO t VALUES (1, 'ann@example.org', '12', 1.5, '1980-01-31', 'x')");
    DataSource source = folder.source("T;DSN=db;");
    Discovery found = Discovery.of(source, Hints.NONE);

    assertThat(found.layout().withPersonal(found.personal(source).keySet()).text())
        .isEqualTo(
            """
            /PROCESS=ODBC
            /FIELD=(ID, TYPE=WHOLE_NUMBER, POSITION=1, SEPARATOR="|", EXT_FIELD="id")
            /FIELD=(E_MAIL_X, TYPE=ASCII, POSITION=2, SIZE=40, SEPARATOR="|", EXT_FIELD="e-mail \\$x", PERSONAL)
            /FIELD=(CODE, TYPE=ASCII, POSITION=3, SEPARATOR="|")
            /FIELD=(PAY, TYPE=NUMERIC, POSITION=4, SIZE=10, PRECISION=2, SEPARATOR="|", EXT_FIELD="pay")
            /FIELD=(BORN, TYPE=ISO_DATE, POSITION=5, SEPARATOR="|", EXT_FIELD="born", PERSONAL)
            /FIELD=(ODD, TYPE=ASCII, POSITION=6, SEPARATOR="|", EXT_FIELD="odd")
            """);
    assertThat(folder.run(found.layout().section(source.address())))
        .containsExactly("1|ann@example.org|12|1.5|1980-01-31|x");
    assertThatThrownBy(() -> discover("u;DSN=db;PWD=secret;"))
        .hasMessageContaining("no such table")
        .hasMessageNotContaining("secret");
  }

  @Test
  void aBookIsReadFromItsFirstTableBelowTheTitles() {
    folder.write("a.txt", "Report||¶Code|Sum|x=AB¶007|1.5|a¶8|2|b¶");
    folder.run(
        """
        /INFILE=a.txt /FIELD=(a, POS=1, SEP="|") /FIELD=(b, POS=2, SEP="|") /FIELD=(c, POS=3, SEP="|")
        /REPORT
        /OUTFILE="'Cover';a.xlsx" /OUTCOLLECT=1 /FIELD=(a)
        /OUTFILE="'Data';a.xlsx"
        """);

    assertThat(fields("a.xlsx"))
        .containsExactly("CODE ASCII Code", "SUM NUMERIC Sum", "X_AB ASCII x=AB=C");
    assertThat(discover("a.xlsx").values(0)).containsExactly("007", "8");
    assertThat(discover("'Data'!A3:B4;a.xlsx").values(1)).containsExactly("1.5", "2");
  }

  @Test
  void aDraftKeepsItsChangesUnderOtherHints() {
    folder.write("a.json", "[{\"_id\": 1, \"name\": \"x\", \"n\": 2}]");
    DataSource source = folder.source("a.json");
    LayoutDraft first = LayoutDraft.of(source, Hints.NONE).including(0, false);
    LayoutDraft edited =
        first.with(
            1, first.fields().get(1).withName("WHO").withType(ValueType.of(DataType.NUMERIC)));
    LayoutDraft again = LayoutDraft.of(source, Hints.of(Format.JSON)).withChangesOf(edited);

    assertThat(again.layout().fields())
        .extracting(field -> field.name() + field.position())
        .containsExactly("WHO1", "N2");
    assertThat(again.misfitIn(again.tryOn(source)))
        .hasValue("The value of WHO on line 1 is not of type NUMERIC.");
    assertThat(again.with(2, again.fields().get(2).withName("who")).problem())
        .hasValue("Two fields are named WHO. Rename one.");
  }

  private Discovery discover(String address) {
    return Discovery.of(folder.source(address), Hints.NONE);
  }

  private List<String> fields(String address) {
    return discover(address).layout().fields().stream()
        .map(field -> field.name() + " " + field.type().dataType() + " " + field.column())
        .toList();
  }
}
