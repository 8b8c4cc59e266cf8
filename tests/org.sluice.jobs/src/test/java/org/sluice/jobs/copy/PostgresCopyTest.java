package org.sluice.jobs.copy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sluice.design.protect.Plan;
import org.sluice.design.protect.Protection;
import org.sluice.servers.Database;
import org.sluice.stores.sql.schema.Vendor;

class PostgresCopyTest extends CopyContract {
  @Override
  Vendor vendor() {
    return Vendor.POSTGRESQL;
  }

  @Override
  List<String> structure(Db db) {
    return db.dump("--schema-only", "--no-comments")
        .lines()
        .filter(line -> !line.startsWith("\\"))
        .toList();
  }

  @Override
  String million() {
    return "SELECT generate_series(10, 1000000) AS n";
  }

  @Test
  void copiesEnumsIdentitiesPartitionsAndViews() {
    Shop.build(source);
    source.execute(Shop.resource("postgresql.sql"));
    Protection protection = site.protectAndRun();
    site.run();

    assertNothingPlanted(copy.dump());
    assertThat(protection.notCopied())
        .containsExactlyInAnyOrder(
            "trigger touched on table visits",
            "trigger touched on table visits_2025",
            "trigger touched on table visits_other",
            "function touch()",
            "view rates, which needs table elsewhere.rates",
            "view favourite, which spells out a personal value",
            "grants, owners and comments");
    for (String same :
        List.of(
            "SELECT tableoid::regclass, id, turn, mood, guests, stay FROM visits",
            "SELECT tableoid::regclass, * FROM events",
            "SELECT count(*) FROM contacts",
            "SELECT nextval('tickets')",
            "INSERT INTO visits (day, customer, copied_to, words) VALUES ('2025-05-05', 1, '{}', '') RETURNING id, turn")) {
      assertThat(copy.rows(same)).containsExactlyInAnyOrderElementsOf(source.rows(same));
    }
    source.execute(
        "DROP VIEW favourite; DROP SCHEMA elsewhere CASCADE; DROP FUNCTION touch CASCADE");
    // The heir's copy declares its parent's columns again, which only a dump shows.
    List.of(source, copy).forEach(db -> db.execute("DROP TABLE old_events"));

    assertSameStructure();
  }

  @Test
  void takesASubsetOfPartitions() {
    Shop.build(source);
    source.execute(Shop.resource("postgresql.sql"));
    site.protect(
        Map.of("visits", "mood = 'calm' AND email IS NULL", "customers", "settings ? 'nothing'"));
    site.run();
    assertThat(copy.rows("SELECT tableoid::regclass, customer FROM visits"))
        .containsExactly("visits_other|2");
    assertThat(ids("customers")).containsExactly("2");
  }

  @Test
  void stopsIfRowSecurityHidesRows() {
    String reader = "reader_" + source.value("SELECT current_database()");
    source.execute(
        PEOPLE
            + "CREATE ROLE %1$s LOGIN PASSWORD '%2$s'; GRANT SELECT ON people TO %1$s"
                .formatted(reader, Database.PASSWORD));
    copy.execute(
        "ALTER DATABASE " + copy.value("SELECT current_database()") + " OWNER TO " + reader);
    site.connect(
        source.url().replace("=" + Database.USER, "=" + reader),
        copy.url().replace("=" + Database.USER, "=" + reader));
    site.protectAndRun();
    source.execute(
        "ALTER TABLE people ENABLE ROW LEVEL SECURITY; CREATE POLICY few ON people USING (id = 1)");

    assertThat(site.failure()).endsWith("row security hides rows of table people from " + reader);
    assertThat(ids("people")).containsExactly("1", "2");

    source.execute("REVOKE ALL ON SCHEMA public FROM PUBLIC");
    assertThatThrownBy(() -> site.propose(Map.of()))
        .hasMessageContaining("no right to use schema public");
  }

  @Test
  void aConditionCannotChangeTheSource() {
    source.execute(
        PEOPLE
            + "CREATE FUNCTION wipe() RETURNS boolean LANGUAGE sql AS 'DELETE FROM people; SELECT true'");
    site.protect(Map.of("people", "wipe()"));
    assertThat(site.failure()).contains("read-only transaction");
    assertThat(source.value("SELECT count(*) FROM people")).isEqualTo("2");
  }

  @Test
  void keepsTheCopysGrantsAndWhatPeopleHaveBuiltOnIt() {
    source.execute(PEOPLE);
    site.protectAndRun();
    copy.execute("GRANT SELECT ON people TO PUBLIC");
    site.run();
    assertThat(copy.value("SELECT has_table_privilege('public', 'people', 'SELECT')"))
        .isEqualTo("t");

    copy.execute("CREATE VIEW mine AS SELECT id FROM people");
    assertThat(site.failure()).contains("other objects depend on it");
    assertThat(ids("mine")).containsExactly("1", "2");
  }

  @Test
  void copiesANamedSchemaToAnotherOfTheSameDatabase() {
    source.execute(
        "CREATE SCHEMA \"My Shop\"; SET search_path = \"My Shop\";"
            + PEOPLE
            + "CREATE TYPE mood AS ENUM ('calm'); ALTER TABLE people ADD mood mood, ADD turn serial; CREATE VIEW everyone AS SELECT email FROM people");
    site.connect(source.url(), source.url());
    site.propose(
            new Protection.Request(
                new Plan.Place("shop", "my shop"), new Plan.Place("test", "It's Safe"), Map.of()))
        .write();
    site.run();
    site.protectAndRun();
    source.execute(
        "DROP SCHEMA \"My Shop\" CASCADE; INSERT INTO \"It's Safe\".people (id, mood) VALUES (3, 'calm')");
    assertThat(source.value("SELECT count(*) FROM \"It's Safe\".everyone")).isEqualTo("3");
    assertNothingPlanted(source.dump());
  }

  @Test
  void bringsTheExtensionsAndAggregatesThatOtherPartsNeed() {
    source.execute(
        PEOPLE
            + """
      CREATE EXTENSION btree_gist; CREATE EXTENSION unaccent; CREATE EXTENSION pgcrypto;
      CREATE TABLE stays (room integer, nights daterange, EXCLUDE USING gist (room WITH =, nights WITH &&));
      CREATE FUNCTION plain(text) RETURNS text LANGUAGE sql IMMUTABLE AS 'SELECT public.unaccent($1)';
      CREATE INDEX ON people (plain(land));
      CREATE AGGREGATE glued (text) (SFUNC = textcat, STYPE = text, INITCOND = 'é', FINALFUNC = plain);
      CREATE VIEW lands AS SELECT glued(land ORDER BY id) FROM people""");
    assertThat(site.protectAndRun().notCopied())
        .containsExactlyInAnyOrder("extension pgcrypto", "grants, owners and comments");
    site.run();
    assertThat(copy.value("TABLE lands")).isEqualTo("eNOPE");
  }
}
