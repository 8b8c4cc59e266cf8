package org.sluice.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiFunction;

/** An input, which depends on nothing but the track's rows and seed. */
enum Dataset {
  PATIENTS("patients.tsv", "", InventedRecords::patient),
  ORDERS("orders.csv", "id,customer,amount,city,note\n", InventedRecords::order),
  ONE_LINE("line.txt", "one line\n", (_, _) -> "");

  private final String file;
  private final String head;

  @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
  private final BiFunction<InventedRecords, Integer, String> line;

  Dataset(String file, String head, BiFunction<InventedRecords, Integer, String> line) {
    this.file = file;
    this.head = head;
    this.line = line;
  }

  /** Writes the file, unless an earlier run has. */
  Path generate(Track track) throws IOException {
    Path path = track.folder().resolve(file);
    if (Files.exists(path)) {
      return path;
    }
    Path draft = path.resolveSibling(file + ".part");
    var records = new InventedRecords(track.seed());
    try (Writer out = Files.newBufferedWriter(draft)) {
      out.write(head);
      for (int id : records.shuffledIds(track.rows())) {
        out.write(line.apply(records, id));
      }
    }
    return Files.move(draft, path);
  }
}
