package org.sluice.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiFunction;

/**
 * A file of lines, which depends on nothing but the track's rows and seed.
 *
 * @param divisor it has so many times fewer lines than the track has rows
 * @param line gives the line of an id, with its end
 */
record Dataset(
    String file,
    String head,
    int divisor,
    BiFunction<InventedRecords, Integer, String> line,
    String foot)
    implements Course {
  static final Dataset PATIENTS = new Dataset("patients.tsv", "", 1, InventedRecords::patient, "");
  static final Dataset ORDERS =
      new Dataset("orders.csv", "id,customer,amount,city,note\n", 1, InventedRecords::order, "");
  static final Dataset ONE_LINE = new Dataset("line.txt", "one line\n", 1, (_, _) -> "", "");

  @Override
  public Open open(Track track) throws IOException {
    generate(track);
    return () -> file;
  }

  /** Writes the file, unless an earlier run has. */
  Path generate(Track track) throws IOException {
    Path path = track.folder().resolve(file);
    if (Files.exists(path)) {
      return path;
    }
    Path draft = path.resolveSibling(file + ".part");
    var records = new InventedRecords(track.seed());
    try (var out = Files.newBufferedWriter(draft)) {
      out.write(head);
      for (int id : records.shuffledIds(Math.max(1, track.rows() / divisor))) {
        out.write(line.apply(records, id));
      }
      out.write(foot);
    }
    return Files.move(draft, path);
  }
}
