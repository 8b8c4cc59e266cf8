package org.sluice.engine.delimited;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.sluice.engine.batch.Bytes;

/** The first lines of a file, split under whichever separator is being tried. */
final class HeadLines {
  private final byte[] data;
  private final int limit;
  private final Dialect declared;
  private final List<Integer> starts = new ArrayList<>();

  /**
   * A record, by the line from 0 on which it starts. Its cells are none if its frames are faulty.
   */
  record Line(int index, Dialect dialect, List<String> cells, int lines, int end)
      implements HeaderRules.Candidate {}

  HeadLines(byte[] data, int limit, Dialect declared) {
    this.data = data;
    this.limit = limit;
    this.declared = declared;
    for (int at = 0; at < limit; at = Bytes.find(data, at, limit, declared.lineEnd()) + 1) {
      starts.add(at);
    }
  }

  int count() {
    return starts.size();
  }

  /** The declared separator, then the usual ones. */
  Set<String> separators() {
    var separators = new LinkedHashSet<>(List.of(declared.separator()));
    separators.addAll(Dialect.USUAL_SEPARATORS);
    return separators;
  }

  /** A line whose every separator has a blank after it is split as if that were part of it. */
  Line line(int index, String separator) {
    Line spaced = split(index, declared.with(separator, true));
    String text = new String(data, starts.get(index), spaced.end() - starts.get(index), ISO_8859_1);
    boolean allSpaced =
        spaced.cells().size() > 1 && !text.replace(separator + " ", "").contains(separator);
    return allSpaced ? spaced : split(index, declared.with(separator, false));
  }

  /** The records that are not empty, from a line on. */
  List<Line> records(int first, String separator) {
    var records = new ArrayList<Line>();
    int index = first;
    while (index < count()) {
      Line line = line(index, separator);
      if (line.filledCells() > 0) {
        records.add(line);
      }
      index += line.lines();
    }
    return records;
  }

  private Line split(int index, Dialect dialect) {
    int start = starts.get(index);
    var counter = new CellScanner(dialect, 1, true);
    counter.open(data, start, limit);
    boolean whole = counter.scan(start) == CellScanner.Outcome.WHOLE;
    var cells = new ArrayList<String>();
    if (whole) {
      var scanner = new CellScanner(dialect, counter.count(), true);
      scanner.open(data, start, limit);
      scanner.scan(start);
      for (int cell = 0; cell < scanner.count(); cell++) {
        cells.add(scanner.text(cell));
      }
    }
    return new Line(index, dialect, cells, counter.lines(), counter.next());
  }
}
