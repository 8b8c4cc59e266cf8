package org.sluice.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Times each command as a whole process: on a few records and, if it reads data, on many. */
final class CommandTimes implements Benchmark {
  private static final int FEW_RECORDS = 100;
  private static final Dataset PEOPLE =
      new Dataset(
          "people.csv",
          "name,email,card,zip,age,pay,born\n",
          8,
          (records, _) -> records.person().replace('\t', ','),
          "");

  private static final String JOB =
      """
      /INFILE=people.csv /PROCESS=CSV %s
      /SORT /KEY=born
      /OUTFILE=out.csv /PROCESS=CSV /FIELD=(name) /FIELD=(masked=replace_chars(card, '*', 1, 12))
      """
          .formatted(InventedRecords.PERSON_FIELDS);

  /** The user's own key, connections and schedules stay out of it. */
  private static final String ENVIRONMENT =
      """
      export XDG_CONFIG_HOME="$PWD/config" SLUICE_DSN_SHOP=jdbc:sqlite:shop.db SLUICE_DSN_TEST=jdbc:sqlite:test.db
      """;

  private static final String PREPARATION =
      """
      set -e; rm -rf config shop.db
      sqlite3 -csv shop.db '.import people.csv people'
      "$0" key new; "$0" discover people.csv > people.ddf; "$0" flow job.scl -o job.flow --force
      """;

  private static final List<String> WITH_DATA =
      List.of(
          "run job.scl",
          "/SPECIFICATION=job.scl",
          "run job.flow",
          "preview job.scl",
          "discover people.csv",
          "discover people.csv --personal",
          "discover 'people;DSN=shop;'",
          "reconcile people.ddf people.csv",
          "set-from-column people.csv zip --distinct",
          "profile people.csv",
          "risk people.csv --quasi zip,age --sensitive pay",
          "protect shop --to test -o made");

  private static final List<String> WITHOUT_DATA =
      List.of(
          "--version",
          "--help",
          "check job.scl",
          "check --ready job.flow",
          "format copy.scl",
          "flow job.scl -o made/job.flow",
          "export job.flow --platform sh -o made/job.sh",
          "schedule list",
          "diagram job.scl -o made/job.svg",
          "diagram job.flow -o made/flow.svg",
          "key fingerprint",
          "lsp < requests");

  @Override
  public String name() {
    return "commands";
  }

  @Override
  public String description() {
    return "every command but the workbench, on 100 records and on an eighth of the rows";
  }

  @Override
  public void run(Track track) throws IOException, InterruptedException {
    Track few = prepared(track.withRows(FEW_RECORDS * PEOPLE.divisor()));
    Track many = prepared(track);
    System.out.printf("  %-50s %8s %8s %9s%n", "seconds with", "few", "many", "peak MiB");
    for (String command : WITH_DATA) {
      List<Lap> large = time(command, many);
      System.out.printf(
          "  %-50s %8.2f %8.2f %9.0f%n",
          command,
          Figures.median(time(command, few), Lap::seconds),
          Figures.median(large, Lap::seconds),
          Figures.median(large, Lap::peakMebibytes));
    }
    for (String command : WITHOUT_DATA) {
      System.out.printf(
          "  %-50s %8.2f%n", command, Figures.median(time(command, few), Lap::seconds));
    }
  }

  private static Track prepared(Track track) throws IOException, InterruptedException {
    PEOPLE.generate(track);
    Path job = Files.writeString(track.folder().resolve("job.scl"), JOB);
    Files.writeString(track.folder().resolve("requests"), editorSession(job));
    track.shell(ENVIRONMENT + "exec > result\n" + PREPARATION);
    return track;
  }

  private static List<Lap> time(String command, Track track)
      throws IOException, InterruptedException {
    var laps = new ArrayList<Lap>();
    for (int round = 0; round < track.rounds(); round++) {
      track.shell("rm -rf made out.csv; mkdir made; cp job.scl copy.scl");
      laps.add(track.shell(ENVIRONMENT + "\"$0\" " + command + " > result"));
    }
    return laps;
  }

  /** An editor that opens a script, asks for its outline, and leaves. */
  private static String editorSession(Path job) {
    String document = "'params': {'textDocument': {'uri': '" + job.toUri() + "'";
    return Stream.of(
            "'id': 1, 'method': 'initialize', 'params': {'capabilities': {}}",
            "'method': 'textDocument/didOpen', "
                + document
                + ", 'languageId': 'sortcl', 'version': 1, 'text': '/INFILE=in /FIELD=(id)'}}",
            "'id': 2, 'method': 'textDocument/documentSymbol', " + document + "}}",
            "'id': 3, 'method': 'shutdown'",
            "'method': 'exit'")
        .map(members -> ("{'jsonrpc': '2.0', " + members + "}").replace('\'', '"'))
        .map(json -> "Content-Length: " + json.getBytes(UTF_8).length + "\r\n\r\n" + json)
        .collect(Collectors.joining());
  }
}
