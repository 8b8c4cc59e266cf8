package org.sluice.engine.join;

import java.util.function.BiConsumer;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.sort.Part;
import org.sluice.engine.sort.Payload;
import org.sluice.engine.work.Ticket;

/** One thread's next batch of joined rows. A row is the indexes of two entries of one part. */
public final class Pairs {
  /** A long record may stand in many rows, which would otherwise make a batch's lines huge. */
  private static final int BATCHES_OF_TEXT = 8;

  private final int[] lefts;
  private final int[] rights;
  private final long mostBytes;
  private final BiConsumer<Ticket, Pairs> consumer;
  private Part part = new Part();
  private long ticket;
  private int count;
  private long bytes;

  Pairs(Limits limits, BiConsumer<Ticket, Pairs> consumer) {
    this.lefts = new int[limits.batchRows()];
    this.rights = new int[limits.batchRows()];
    this.mostBytes = (long) BATCHES_OF_TEXT * limits.batchBytes();
    this.consumer = consumer;
  }

  public int count() {
    return count;
  }

  /** Points each side's columns at its payloads. */
  public void view(Texts[] leftColumns, Texts[] rightColumns) {
    Payload.view(part, lefts, count, leftColumns);
    Payload.view(part, rights, count, rightColumns);
  }

  void begin(Ticket own, Part entries) {
    ticket = own.number();
    part = entries;
  }

  void add(int left, int right) {
    if (count == lefts.length || bytes >= mostBytes) {
      flush();
    }
    lefts[count] = left;
    rights[count++] = right;
    bytes += (long) part.size(left) + part.size(right);
  }

  /** Hands on the rows so far, so that their entries are free. */
  void flush() {
    if (count > 0) {
      handOn(false);
    }
  }

  /** Every ticket has a last batch, even an empty one, as the later ones wait for it. */
  void end() {
    handOn(true);
  }

  private void handOn(boolean last) {
    consumer.accept(new Ticket(ticket, last), this);
    count = 0;
    bytes = 0;
  }
}
