package org.sluice.spark.task;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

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

  static Iterator<byte[]> allButLast(Iterator<byte[]> messages) {
    return Stream.iterate(messages.next(), _ -> messages.hasNext(), _ -> messages.next())
        .iterator();
  }
}
