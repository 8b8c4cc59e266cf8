package org.sluice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.Streams;
import org.sluice.stores.connection.ConnectionsFile;
import org.sluice.stores.connection.Profile;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * The work that the launcher records in the JDK's AOT cache. The cache keeps the classes that these
 * jobs load, ready to run, so they should take every path that a common job takes.
 */
public final class Training {
  /** Enough for several batches, and for a sort that spills. */
  private static final int ROWS = 50_000;

  private static final List<String> SCRIPTS =
      List.of(
          "mask.scl",
          "lines.scl",
          "csv.scl",
          "join.scl",
          "sums.scl",
          "report.scl",
          "sets.scl",
          "to-json.scl",
          "from-json.scl",
          "sheets-out.scl",
          "sheets-in.scl",
          "load.scl",
          "table.scl");

  private Training() {}

  /** Takes an empty folder to work in. */
  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    unpackSqlite();
    writeInputs(folder);
    ConnectionsFile.in(folder).save(Profile.of("training", "jdbc:sqlite:training.db"));
    for (String name : SCRIPTS) {
      try (InputStream script = Training.class.getResourceAsStream("training/" + name)) {
        Files.copy(requireNonNull(script), folder.resolve(name));
      }
    }
    String mask = folder.resolve("mask.scl").toString();
    for (String name : SCRIPTS) {
      call("run", folder.resolve(name).toString());
    }
    call("run", mask, "--memory", "2m", "--temp", args[0], "--progress-lines");
    call("/SPEC=" + mask, "--directory", args[0], "--threads", "2", "-D", "NAME=value");
    call("preview", mask);
    call("profile", folder.resolve("people.csv").toString(), "--json");
    call("profile", folder.resolve("people.tsv").toString());
    protect(folder);
    describe(folder);
    arrange(folder, mask);
    // Through the real entrance, which ends the process.
    Main.main(new String[] {"check", mask});
  }

  private static void describe(Path folder) throws IOException {
    String people = folder.resolve("people.csv").toString();
    Path layout = Files.writeString(folder.resolve("people.ddf"), "/PROCESS=CSV /FIELD=(id)\n");
    call("discover", people, "--personal");
    call("reconcile", layout.toString(), people, "--apply");
    call("set-from-column", people, "day", "--distinct");
    call("risk", people, "--quasi", "day", "--sensitive", "amount");
  }

  /** No diagram: every job would start later for the many classes that lay one out. */
  private static void arrange(Path folder, String script) {
    String flow = folder.resolve("mask.flow").toString();
    call("--help");
    call("format", script);
    call("flow", script, "-o", flow);
    call("export", flow, "--platform", "sh", "-o", flow + ".sh");
  }

  /** Plans a safe copy of the table that the jobs have loaded, and runs its flow. */
  private static void protect(Path folder) throws IOException {
    ConnectionsFile.in(folder).save(Profile.of("copy", "jdbc:sqlite:copy.db"));
    Files.writeString(folder.resolve("training.key"), "hex:" + "07".repeat(32));
    call(
        "protect",
        "training",
        "--to",
        "copy",
        "-o",
        folder.toString(),
        "--key",
        "file:training.key");
    call("run", folder.resolve("protect.flow").toString());
  }

  private static void call(String... args) {
    var err = new PrintWriter(System.err, true, UTF_8);
    var streams =
        new Streams(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, false);
    int status = new Commands(streams).execute(args);
    if (status != ExitStatus.DONE) {
      System.exit(status);
    }
  }

  /**
   * Beside the jar, where the launchers say it is. Else each job unpacks it, and a kill leaves
   * that.
   */
  private static void unpackSqlite() throws IOException {
    String name = LibraryLoaderUtil.getNativeLibName();
    Path library = Path.of(System.getProperty("java.class.path")).resolveSibling(name);
    try (InputStream packed =
        Training.class.getResourceAsStream(
            LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name)) {
      if (packed != null && Files.notExists(library)) {
        Files.copy(packed, library);
      }
    }
  }

  private static void writeInputs(Path folder) throws IOException {
    var random = new SplittableRandom(1);
    try (Writer tabs = Files.newBufferedWriter(folder.resolve("people.tsv"));
        Writer csv = Files.newBufferedWriter(folder.resolve("people.csv"))) {
      csv.write("id,name,amount,day\n");
      for (int row = 0; row < ROWS; row++) {
        String id = Integer.toString(random.nextInt(100_000_000));
        String name = Long.toString(random.nextLong(1L << random.nextInt(8, 62)), 36);
        String amount = random.nextInt(-100, 10_000) + "." + random.nextInt(10, 100);
        String day = random.nextInt(1950, 2030) + "-0" + (1 + row % 9) + "-" + (10 + row % 19);
        String card = row % 50 == 0 ? "" : Long.toString(random.nextLong(1L << 50, 1L << 53));
        tabs.write(String.join("\t", id, name, amount, name + "@example.org", card, day, "NY\n"));
        String quoted = row % 7 == 0 ? "\"" + name + ", \"\"Jr\"\"\"" : name;
        csv.write(String.join(",", id, quoted, amount, day + "\n"));
      }
    }
  }
}
