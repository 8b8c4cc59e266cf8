package org.sluice.engine.pseudonym;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.lookup.Entries;
import org.sluice.engine.plan.Span;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.set.SetFile;
import org.sluice.engine.variance.Picks;

/**
 * A set file's lines in the order of their bytes, so that their order in the file plays no part.
 */
final class SortedSetFile implements Candidates {
  /** What an array costs beside its content. */
  private static final int OVERHEAD = 28;

  private final List<byte[]> lines = new ArrayList<>();

  private record Identity(String path) {}

  private SortedSetFile(String path, Span at, Resources run) {
    Entries entries = SetFile.whole(run, path, at);
    Entries.Cursor cursor = entries.cursor();
    for (long i = 0; i < entries.size(); i++) {
      byte[] line = cursor.entry(i).value(0).bytes(0);
      if (!run.memory().reserve((long) line.length + OVERHEAD)) {
        throw new JobFailure(path + ": a set of pseudonyms must fit in memory; raise --memory");
      }
      lines.add(line);
    }
    lines.sort(Arrays::compareUnsigned);
  }

  /** A run reads each file once. */
  static SortedSetFile of(String path, Span at, Resources run) {
    return run.shared(
        new Identity(path), SortedSetFile.class, () -> new SortedSetFile(path, at, run));
  }

  @Override
  public void put(LongSupplier numbers, Texts out, int row) {
    out.put(row, lines.get((int) Picks.below(lines.size(), numbers)));
  }
}
