package org.sluice.spark.split;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sluice.engine.pipeline.Piece;
import org.sluice.engine.source.Lines;
import org.sluice.engine.source.Stretch;

/**
 * The stretches of one file. Each is surveyed on the guess that its first line starts a record, and
 * again if the one before turns out to run into it, as a quoted line break can make it.
 */
final class Stretches {
  private final int input;
  private final int file;
  private final Lines lines;
  private final long step;
  private final int count;
  private final Map<Integer, Survey.Result> results = new HashMap<>();

  /** The lines that start in a stretch, which do not depend on the guess. */
  private final Map<Integer, Long> lineCounts = new HashMap<>();

  private final List<Piece.OfFile> pieces = new ArrayList<>();

  Stretches(int input, int file, Lines lines, long size, long share) {
    int unit = Math.max(1, lines.length());
    this.input = input;
    this.file = file;
    this.lines = lines;
    this.step = Math.ceilDiv(Math.ceilDiv(size, Math.ceilDiv(size, share)), unit) * unit;
    this.count = (int) Math.ceilDiv(size, step);
  }

  /** The surveys that are missing or that started at the wrong line; none once all agree. */
  List<Survey> due() {
    var due = new ArrayList<Survey>();
    pieces.clear();
    long linesBefore = 0;
    long lead = 0;
    for (int index = 0; index < count; index++) {
      long own = lineCounts.getOrDefault(index, Long.MAX_VALUE);
      Survey.Result result = results.get(index);
      if (index > 0 && lead >= own) {
        lead -= own;
      } else if (result == null || result.stretch().lead() != lead) {
        due.add(new Survey(input, file, stretch(index, 0, lead)));
        lead = result == null ? 0 : result.nextLead();
      } else {
        pieces.add(
            new Piece.OfFile(input, file, stretch(index, linesBefore, lead), result.records()));
        if (result.endsFile()) {
          break;
        }
        lead = result.nextLead();
      }
      linesBefore += lineCounts.getOrDefault(index, 0L);
    }
    return due;
  }

  void note(Survey.Result result) {
    int index = (int) (result.stretch().start() / step);
    results.put(index, result);
    if (!result.endsFile()) {
      lineCounts.put(index, result.lines());
    }
  }

  /** Once none is due. The last has all the records that are skipped at the end, and two more. */
  List<Piece.OfFile> pieces(long skipLast) {
    var all = new ArrayList<>(pieces);
    Piece.OfFile first = all.removeLast();
    long records = first.records();
    while (records < skipLast + 2 && !all.isEmpty()) {
      first = all.removeLast();
      records += first.records();
    }
    Stretch from = requireNonNull(first.stretch());
    var rest = new Stretch(lines, from.start(), Stretch.FILE_END, from.linesBefore(), from.lead());
    all.add(new Piece.OfFile(input, file, all.isEmpty() ? null : rest, records));
    return all;
  }

  private Stretch stretch(int index, long linesBefore, long lead) {
    long end = index == count - 1 ? Stretch.FILE_END : (index + 1) * step;
    return new Stretch(lines, index * step, end, linesBefore, lead);
  }
}
