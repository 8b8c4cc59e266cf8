package org.sluice.jobs.copy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sluice.design.protect.ColumnEntry;
import org.sluice.design.protect.Protection;
import org.sluice.stores.sql.schema.Vendor;
import org.sluice.stores.sql.text.Token;

class SqliteCopyTest extends CopyContract {
  @Override
  Vendor vendor() {
    return Vendor.SQLITE;
  }

  @Override
  List<String> structure(Db db) {
    return db.rows("SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name").stream()
        .map(
            sql ->
                Vendor.SQLITE.lexicon().tokens(sql).stream()
                    .map(Token::content)
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  @Override
  String million() {
    return "WITH RECURSIVE c (n) AS (SELECT 10 UNION ALL SELECT n + 1 FROM c WHERE n < 1000000) SELECT n FROM c";
  }

  @Override
  void allowWritersBesideReaders() {
    source.execute("PRAGMA journal_mode = wal");
  }

  @Test
  void valuesKeepTheirStorageClassesWhateverTheirColumnsDeclare() {
    source.execute(
        """
        CREATE TABLE things (a, b INTEGER, c DATE, d STRING, e REAL, f BOOLEAN, g DATETIME, h NUMERIC(10, 2));
        PRAGMA user_version = 7;
        INSERT INTO things VALUES (1, 'none', 1700000000, 12, 0.1, 1, '2024-01-02T03:04:05Z', 1.5),
          ('007', 9007199254740993, '2024-01-02', 'x', 1e300, 0, 2460000.123456789, 3), (2.5, NULL, '', '', -3, 2, NULL, 'n/a')""");
    site.protectAndRun();
    String all =
        "SELECT quote(a), quote(b), quote(c), quote(d), quote(e), quote(f), quote(g), quote(h) FROM things";
    assertThat(copy.rows(all)).isEqualTo(source.rows(all));
    assertThat(copy.value("PRAGMA user_version")).isEqualTo("7");
  }

  @Test
  void findsPersonalValuesWhereTheirColumnsDeclareSomethingElse() {
    source.execute(
        """
        CREATE TABLE things (a, b INTEGER, c BOOLEAN, d DATE, phone STRING, birth_date DATE, dob INTEGER, ssn);
        INSERT INTO things VALUES (1, 1, 1, '2024-01-02', '+47 912345 01', '1980-02-03 04:05:06', 1980, 536228714),
          (x'7a797877656e', 'zyxwen@example.org', 'zyxwen@example.org', 'zyxwen@example.org', NULL, '', 1975, 536228715)""");
    assertThat(site.protectAndRun().columns("things")).noneMatch(ColumnEntry::isClear);
    assertNothingPlanted(copy.dump());
    assertThat(
            copy.value(
                "SELECT typeof(ssn), dob BETWEEN 1977 AND 1979, substr(birth_date, 11) FROM things"))
        .isEqualTo("integer|1| 04:05:06");
  }

  @Test
  void listsTriggersVirtualTablesAndBrokenKeys() {
    source.execute(
        PEOPLE
            + """
        CREATE VIRTUAL TABLE search USING fts5(words);
        INSERT INTO search SELECT email FROM people;
        CREATE VIEW found AS SELECT * FROM search;
        CREATE TRIGGER touched AFTER INSERT ON people BEGIN INSERT INTO search VALUES (new.email); END;
        CREATE TABLE visits (who REFERENCES PEOPLE (EMAIL));
        PRAGMA foreign_keys = off;
        INSERT INTO visits VALUES ('vexmoor@example.org')""");
    Protection protection = site.protectAndRun();
    assertThat(protection.notCopied())
        .containsExactly(
            "virtual table search", "trigger touched", "view found, which needs a virtual table");
    assertThat(protection.warnings())
        .containsExactly("visits breaks its foreign keys, so they are not checked in the copy");
    assertNothingPlanted(copy.dump());
  }
}
