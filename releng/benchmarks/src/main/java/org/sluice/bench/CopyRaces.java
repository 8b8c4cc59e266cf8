package org.sluice.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sluice.servers.Database;
import org.sluice.servers.Server;

/** A protected copy of a PostgreSQL schema, beside a plain one. */
final class CopyRaces {
  private static final String PLAN = "\"$0\" protect shop --to test -o protect > /dev/null 2>&1";
  private static final String RUN = "\"$0\" run protect/protect.flow --quiet";

  /** What each copy must agree on. */
  private static final String TALLY =
      """
      SELECT (SELECT count(*) FROM pg_constraint WHERE connamespace = 'public'::regnamespace),
        (SELECT count(*) FROM pg_indexes WHERE schemaname = 'public'), (SELECT count(DISTINCT email) FROM customers),
        (SELECT count(*) FROM orders), count(*), sum(quantity * price) FROM order_lines""";

  static final List<Benchmark> ALL =
      List.of(
          new Race(
              "protect",
              "copy a PostgreSQL schema with its personal data masked; \"with plan\" runs sluice protect first",
              ShopCourse::new,
              TextRaces.RESULT,
              new Shell("Sluice", RUN),
              List.of(
                  new Shell("with plan", PLAN + " && " + RUN),
                  new Shell("pg_dump", "pg_dump \"$SHOP\" | psql -X -q -o /dev/null \"$TEST\""))));

  /** A script in which {@code $0} is the launcher. */
  private record Shell(String name, String script) implements Contender {
    @Override
    public List<String> command(Track track, String input, String output) {
      return List.of("sh", "-c", script, track.launcher());
    }
  }

  /** A full source, and a target that is empty at the start of each lap. */
  private static final class ShopCourse implements Course.Open {
    private final Track track;
    private final Database shop = Server.POSTGRESQL.newDatabase();
    private final Database test = Server.POSTGRESQL.newDatabase();

    ShopCourse(Track track) throws IOException {
      this.track = track;
      Path schema = track.home().resolve(TextRaces.JOBS + "protect-shop.sql");
      shell(
          "psql -X -q -t -v ON_ERROR_STOP=1 -v rows=" + track.rows() + " -f \"$1\" \"$SHOP\"",
          schema.toString());
      shell("rm -rf protect && " + PLAN, "");
    }

    @Override
    public String input() {
      return "";
    }

    @Override
    public Map<String, String> environment() {
      return Map.of(
          "SLUICE_DSN_SHOP",
          shop.url(),
          "SLUICE_DSN_TEST",
          test.url(),
          "SHOP",
          uri(shop),
          "TEST",
          uri(test),
          "SLUICE_KEY",
          "hex:" + "5c".repeat(32));
    }

    @Override
    public void reset() {
      test.execute("DROP SCHEMA public CASCADE", "CREATE SCHEMA public", "CHECKPOINT");
    }

    @Override
    public void collect(Path result) throws IOException {
      shell("psql -X -q -c \"$1\" -o " + result.getFileName() + " \"$TEST\"", TALLY);
    }

    @Override
    public void close() {
      Stream.of(shop, test).forEach(database -> database.execute("DROP SCHEMA public CASCADE"));
    }

    private static String uri(Database database) {
      return database.url().substring("jdbc:".length());
    }

    private void shell(String script, String argument) throws IOException {
      var builder =
          new ProcessBuilder("sh", "-c", script, track.launcher(), argument)
              .directory(track.folder().toFile());
      builder.environment().putAll(environment());
      if (builder.inheritIO().start().onExit().join().exitValue() != 0) {
        throw new IOException("this failed: " + script);
      }
    }
  }

  private CopyRaces() {}
}
