package org.sluice.jobs.copy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sluice.design.protect.Protection;
import org.sluice.stores.sql.schema.Vendor;

class MariaCopyTest extends CopyContract {
  @Override
  Vendor vendor() {
    return Vendor.MARIADB;
  }

  @Override
  List<String> structure(Db db) {
    return db.dump("--no-data", "--compact")
        .lines()
        .map(line -> line.replaceAll(" AUTO_INCREMENT=\\d+| COMMENT='Sluice.*'", ""))
        .toList();
  }

  @Override
  String million() {
    return "SELECT seq AS n FROM seq_10_to_1000000";
  }

  @Test
  void copiesItsOwnTypesAndSequences() {
    source.execute(
        """
        CREATE SEQUENCE tickets START WITH 500 NOCACHE;
        CREATE TABLE things (
          id INT UNSIGNED DEFAULT NEXTVAL(tickets) PRIMARY KEY, mood ENUM('calm', 'it''s \\ fine'), flags BIT(5), on_ BOOLEAN, made YEAR, took TIME(3),
          seen TIMESTAMP(6) NULL, ratio FLOAT, tag UUID, handle BINARY(16), place POINT NOT NULL, origin INET6, birth_date DATE, due DATE, last_name VARCHAR(30) CHARSET latin1
        ) ENGINE MyISAM COMMENT 'zyxwen';
        INSERT INTO things VALUES (DEFAULT, 2, b'101', 1, 2024, '-30:00:00.5', '2024-01-02 03:04:05.678901', 0.1, UUID(), 'zyxwen', POINT(1, 2),
          '::ffff:203.0.113.77', '0000-00-00', '1980-07-00', 'Quorvald');
        CREATE TABLE parts (n INT PRIMARY KEY) PARTITION BY HASH (n) PARTITIONS 3;
        CREATE TABLE versions (n INT) WITH SYSTEM VERSIONING;
        INSERT INTO versions VALUES (1)""");
    Protection protection = site.protectAndRun();
    site.run();

    assertNothingPlanted(copy.dump());
    assertThat(protection.notCopied())
        .contains(
            "the engine of table things, MyISAM: its copy has InnoDB",
            "the history of table versions");
    for (String same :
        List.of(
            "SELECT id, mood, flags + 0, on_, made, took, seen, ratio, tag, concat(due) FROM things",
            "SELECT * FROM versions",
            "SHOW COLUMNS FROM versions",
            "SELECT count(*) FROM parts PARTITION (p2)",
            "INSERT INTO things (place) VALUES (POINT(0, 0)) RETURNING id")) {
      assertThat(copy.rows(same)).isEqualTo(source.rows(same));
    }
  }

  @Test
  void leavesOutViewsThatWouldShowTheSource() {
    source.execute(
        PEOPLE
            + "CREATE VIEW wide AS SELECT email FROM people, mysql.db; CREATE VIEW wider AS SELECT * FROM wide");
    assertThat(site.protectAndRun().notCopied())
        .contains(
            "view wide, which needs a routine or another database",
            "view wider, which needs a view that is not copied");
    assertThat(copy.rows("SHOW TABLES")).containsExactly("people");
  }

  @Test
  void refusesASubsetThatWouldExhaustTheServer() {
    buildLattice(32);
    assertThat(site.propose(Map.of("t0", "id = 1")).verify(Protection.Progress.NONE))
        .first()
        .asString()
        .contains("too many foreign keys");
  }

  @Test
  void stopsIfAnotherTableRefersToTheCopy() {
    source.execute(PEOPLE);
    site.protectAndRun();
    copy.execute("CREATE TABLE mine (id INTEGER, FOREIGN KEY (id) REFERENCES people (id))");
    assertThat(site.failure()).contains("table mine refers to the copy");
  }
}
