package org.sluice.jobs.flow;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.file.ModelFileException;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.Step;
import org.sluice.flow.schedule.Crontab;
import org.sluice.flow.schedule.Schedule;
import org.sluice.flow.schedule.ScheduledRun;
import org.sluice.flow.schedule.Schedules;
import org.sluice.flow.schedule.Timetable;
import org.sluice.servers.Database;
import org.sluice.servers.Server;

/** Schedules in a scratch crontab, whose entries run as cron would run them. */
class ScheduledFlowTest {
  private static final String ODD = "it's \"5%d\" $HOME & ! ^ \\\\ `id`";
  private static final String OTHERS =
      "MAILTO=\"\"\n# caf\u00e9, in Latin-1\n0 1 * * * backup --all\n";

  private final Path folder;
  private final Path table;
  private final Path launcher;
  private final Path flow;
  private final Schedules schedules;

  ScheduledFlowTest(@TempDir Path scratch) throws IOException {
    folder = Files.createDirectory(scratch.resolve(ODD));
    table = Files.writeString(folder.resolve("crontab.table"), OTHERS, ISO_8859_1);
    flow = folder.resolve(ODD + ".flow");
    launcher =
        program(
            "sluice",
            "LC_ALL=C.UTF-8 exec '%s/bin/java' -XX:TieredStopAtLevel=1 -cp '%s' org.sluice.cli.Main \"$@\""
                .formatted(System.getProperty("java.home"), System.getProperty("java.class.path")));
    Path crontab =
        program("crontab", "if [ \"$1\" = -l ]; then cat \"$0.table\"; else cat >\"$0.table\"; fi");
    schedules = new Schedules(Map.of("HOME", folder.toString()), new Crontab(crontab.toString()));
  }

  @Test
  void anEntryReachesAServerThatDemandsAPassword() throws Exception {
    Database shop =
        Server.POSTGRESQL
            .newDatabase()
            .execute("create table items(name text)", "insert into items values ('nut')");
    Files.writeString(
        folder.resolve("connections.json"),
        "{\"shop\": {\"url\": \"%s\", \"user\": \"%s\", \"passwordEnv\": \"SHOP_PASSWORD\"}}"
            .formatted(shop.plainUrl(), Database.USER));
    Files.writeString(
        folder.resolve("job.scl"),
        """
        /INFILE="items;DSN=shop" /PROCESS=ODBC /FIELD=(name)
        /OUTFILE=$TARGET /FIELD=(name, POS=1, SEP=",") /FIELD=(code=enc_fp_aes256_alphanum(name), POS=2, SEP=",")
        """);
    save(Flows.job("job.scl"));

    assertThat(
            String.join(
                "\n",
                schedules.obstacles(draft(Map.of("TARGET", "out.txt", "SHOP_PASSWORD", "wrong")))))
        .contains("the job needs a key", "password authentication failed");
    Schedule schedule =
        draft(
            Map.of(
                "TARGET", "out.txt", "SHOP_PASSWORD", Database.PASSWORD, "SLUICE_KEY", "secret"));
    assertThat(schedules.obstacles(schedule)).isEmpty();
    schedules.add(schedule);
    assertThat(table())
        .isEqualTo(OTHERS + schedules.entry(schedule) + "\n")
        .doesNotContain(Database.PASSWORD);

    assertThat(startAsCron().waitFor()).isZero();

    assertThat(folder.resolve("out.txt")).content().startsWith("nut,");
    Schedules.Row row = schedules.list().getFirst();
    assertThat(row.state()).startsWith("done, ");
    assertThat(row.file().log()).content().contains("1 written");
    assertThat(Files.getPosixFilePermissions(row.file().path()))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    schedules.remove("nightly");
    assertThat(table()).isEqualTo(OTHERS);
    assertThat(schedules.list()).isEmpty();
  }

  @Test
  void aRunIsLeftOutWhileTheLastGoesOn() throws Exception {
    Path started = folder.resolve("started");
    Path released = folder.resolve("released");
    assertThat(
            new ProcessBuilder("mkfifo", started.toString(), released.toString()).start().waitFor())
        .isZero();
    save(Flows.command("echo > started; cat released; exit 3"));
    schedules.add(draft(Map.of()));
    Process first = startAsCron();
    Files.readString(started);

    try {
      assertThat(schedules.list().getFirst().state()).startsWith("running since ");
      assertThatThrownBy(new ScheduledRun(schedules.find("nightly"))::execute)
          .hasMessageContaining("is left out");
    } finally {
      Files.writeString(released, "released");
    }

    assertThat(first.waitFor()).isEqualTo(3);
    assertThat(schedules.list().getFirst().state()).startsWith("failed (status 3)");
    assertThat(schedules.find("nightly").log()).content().contains("is left out", "released");
  }

  @Test
  void aTableThatCannotBeReadIsNotReplaced() throws Exception {
    program(
        "crontab",
        "if [ \"$1\" = -l ]; then echo 'try later' >&2; exit 1; else cat >\"$0.table\"; fi");

    assertThatThrownBy(() -> schedules.add(draft(Map.of())))
        .hasMessage("cannot read your crontab: try later");
    assertThat(table()).isEqualTo(OTHERS);
    assertThat(schedules.list()).isEmpty();
  }

  @Test
  void anEntryThatTheUserCommentedOutIsReportedAndKept() throws Exception {
    save(Flows.command("true"));
    schedules.add(draft(Map.of()));
    String edited = table().replace("30 2 ", "#30 2 ");
    Files.writeString(table, edited, ISO_8859_1);

    assertThat(schedules.list().getFirst().state()).startsWith("not in the scheduler");
    schedules.remove("nightly");
    assertThat(table()).isEqualTo(edited);
  }

  /** Cron cuts a command at a bare %, and takes a backslash from before a % or another one. */
  private Process startAsCron() throws IOException {
    String command = table().lines().toList().getLast().split(" ", 6)[5];
    String given = command.replaceFirst("(?<!\\\\)%.*", "").replaceAll("\\\\([%\\\\])", "$1");
    return new ProcessBuilder("env", "-i", "/bin/sh", "-c", given).start();
  }

  private Schedule draft(Map<String, String> variables) {
    return schedules.draft("nightly", flow, Timetable.parse("daily 02:30"), launcher, variables);
  }

  private void save(Step step) throws ModelFileException {
    Batch batch = Flows.batch("nightly");
    Flows.append(batch.getFlowlets().getFirst(), step);
    FlowFile.write(batch, flow);
  }

  private String table() throws IOException {
    return Files.readString(table, ISO_8859_1);
  }

  private Path program(String name, String line) throws IOException {
    Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + line + "\n");
    return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }
}
