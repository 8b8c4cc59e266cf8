package org.sluice.stores.file;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.store.RecordSource;

/**
 * A reader for a format that only one thread at a time can parse. It parses in its turn, and puts
 * the values into its batch beside the other threads.
 */
public final class ParsedBatch<R> implements RecordSource.Reader {
  /** Parsed records may take so many times a batch's bytes; more would fall out of the cache. */
  private static final int SWELLING = 2;

  private final Limits limits;
  private final Supplier<@Nullable R> parser;
  private final ToLongFunction<R> size;
  private final Consumer<List<R>> filler;
  private final List<R> taken = new ArrayList<>();

  /**
   * Makes one thread's reader.
   *
   * @param parser gives the next record, or null at the end
   * @param size gives the memory that a record takes
   */
  public ParsedBatch(
      Limits limits,
      Supplier<@Nullable R> parser,
      ToLongFunction<R> size,
      Consumer<List<R>> filler) {
    this.limits = limits;
    this.parser = parser;
    this.size = size;
    this.filler = filler;
  }

  @Override
  public boolean take() {
    long room = (long) SWELLING * limits.batchBytes();
    while (taken.size() < limits.batchRows() && room > 0) {
      R record = parser.get();
      if (record == null) {
        break;
      }
      taken.add(record);
      room -= size.applyAsLong(record);
    }
    return !taken.isEmpty();
  }

  @Override
  public void fill() {
    filler.accept(taken);
    taken.clear();
  }
}
