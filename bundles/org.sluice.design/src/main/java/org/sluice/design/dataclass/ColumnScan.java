package org.sluice.design.dataclass;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;

/**
 * Looks at any number of a column's values, in bounded memory. A sample of them decides what the
 * column as a whole is, and every one is searched for personal data inside it.
 *
 * <p>A scan belongs to one thread. Those of several threads can be merged.
 */
public final class ColumnScan {
  private final String column;
  private final List<ProjectRule> rules;
  private final DistinctSample sample = new DistinctSample();
  private final Sightings sightings = new Sightings();
  private final TextSearch search;
  private final Fingerprint print = new Fingerprint();
  private byte[] buffer = Bytes.allocate(0);

  ColumnScan(String column, List<ProjectRule> rules) {
    this.column = column;
    this.rules = rules;
    this.search = new TextSearch(sightings, rules);
  }

  public void add(@Nullable String value) {
    if (value != null) {
      byte[] bytes = value.getBytes(UTF_8);
      buffer = Bytes.grow(buffer, bytes.length);
      System.arraycopy(bytes, 0, buffer, 0, bytes.length);
      add(buffer, 0, bytes.length);
    }
  }

  /** Adds UTF-8 text, from a buffer that ends with {@link Bytes#SLACK}. */
  public void add(byte[] data, int from, int to) {
    print.take(data, from, to);
    add(data, from, to, print.value(), print.shape());
  }

  /** For a caller that has taken the value's {@link Fingerprint} already. */
  public void add(byte[] data, int from, int to, long hash, long shape) {
    if (!sample.offer(data, from, to, hash)) {
      search.search(data, from, to, shape);
    }
  }

  /** Adds the first so many of the rows, which all have one shape. */
  public void addAlike(Texts texts, int[] rows, int count, long[] hashes, long shape) {
    boolean barren = search.isBarren(shape);
    for (int i = 0; i < count; i++) {
      if (!barren || sample.mayTake(hashes[i])) {
        add(texts.data(), texts.start(rows[i]), texts.end(rows[i]), hashes[i], shape);
      }
    }
  }

  /** Takes in what another scan of the same column has seen. */
  public void merge(ColumnScan other) {
    sample.merge(other.sample);
    sightings.merge(other.sightings);
  }

  /** The verdict on the values so far; none if the column does not seem personal. */
  public Optional<Finding> finding() {
    return new Verdict(column, sample.values(), sightings, rules).finding();
  }
}
