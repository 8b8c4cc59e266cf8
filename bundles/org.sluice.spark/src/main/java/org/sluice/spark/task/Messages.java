package org.sluice.spark.task;

import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sluice.engine.failure.JobFailure;

/** Tells apart what an {@link Attempt} gives: its blocks, and last its result. */
final class Messages {
  private Messages() {}

  static Iterator<byte[]> last(Iterator<byte[]> messages) {
    byte[] last = messages.next();
    while (messages.hasNext()) {
      last = messages.next();
    }
    return List.of(last).iterator();
  }

  /** The blocks, which fail at their end unless the result is as expected. */
  static Iterator<byte[]> allButLast(Iterator<byte[]> messages, Predicate<byte[]> expected) {
    Predicate<byte[]> isBlock =
        message -> {
          boolean more = messages.hasNext();
          if (!more && !expected.test(message)) {
            throw new JobFailure(
                "an executor was lost, and its records came out otherwise when they were read again;"
                    + " an input or a lookup table has changed, or cannot be reached");
          }
          return more;
        };
    return Stream.iterate(messages.next(), isBlock, _ -> messages.next()).iterator();
  }
}
