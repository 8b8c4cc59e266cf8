package org.sluice.engine.read;

import static java.util.Objects.requireNonNull;

import java.util.Set;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.plan.Input;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Turnstile;

/**
 * Settles, in the chunks' order, what a chunk cannot know by itself: whether it starts inside a
 * frame, and which of its records are among the first or last of the file.
 *
 * <p>Each chunk is first split on the guess that it starts with a record. Where the one before left
 * records over, it is split again behind them.
 */
final class Seams {

  private final Input input;
  private final Reading reading;
  private final Turnstile turnstile;
  private final boolean ordered;
  private final Chunk leftOver = new Chunk();
  private int fileIndex = -1;
  private long toSkip;

  private long skipped;

  Seams(Input input, boolean framed, Reading reading) {

    this.ordered = framed || input.skip() > 0 || input.skipLast() > 0;
    this.input = input;
    this.reading = reading;
    this.turnstile = reading.crew().turnstile();
  }

  long skipped() {
    return skipped;
  }

  /**
   * Splits the chunk into the records, and selects those that go on. Returns the batch's ticket,
   * which is not the last of its number if the chunk must be split further.
   */
  Ticket split(Ticket ticket, InputFile file, Chunk chunk, Splitter splitter, Records records) {
    Batch batch = records.batch;
    splitter.split(chunk);
    if (!ordered) {
      batch.rows().all(batch.size());
      return ticket;
    }
    turnstile.enter(ticket);
    if (leftOver.end > 0 && !splitBehindLeftOver(file, chunk, splitter)) {
      records.reset(0);
      batch.rows().all(0);
    } else {
      int kept = (int) Math.max(0, batch.size() - input.skipLast());
      records.advance(chunk, kept);
      if (!records.overflowed && chunk.last) {
        skipped += batch.size() - kept;
      } else if (!records.overflowed) {
        leftOver.becomeRestOf(chunk);
      }
      batch.rows().all(kept).slice(skip(file, batch, kept), kept);
    }
    var own = new Ticket(ticket.number(), !records.overflowed);
    turnstile.leave(own);
    return own;
  }

  /** Says whether it did; a chunk that lies wholly inside a frame only joins what is left over. */
  private boolean splitBehindLeftOver(InputFile file, Chunk chunk, Splitter splitter) {
    if (leftOver.end > reading.limits().recordBytes()) {
      String cause =
          input.skipLast() > 0
              ? ", with those that /INSKIP_LAST holds back"
              : "; is a quote not closed?";
      throw reading.limits().tooLong(file.name() + ":" + leftOver.firstLine, cause);
    }
    leftOver.append(chunk);
    if (input.skipLast() == 0 && !chunk.last && !mayCloseFrame(file, chunk)) {
      return false;
    }
    chunk.becomeRestOf(leftOver);
    leftOver.end = 0;
    splitter.split(chunk);
    return true;
  }

  /** Whether the chunk has a frame that is not doubled. */
  private static boolean mayCloseFrame(InputFile file, Chunk chunk) {
    for (String frame : Set.copyOf(requireNonNull(file.dialect()).frames())) {
      int at =
          frame.isEmpty()
              ? chunk.end
              : Bytes.find(chunk.data, 0, chunk.end, (byte) frame.charAt(0));
      while (at < chunk.end && chunk.data[at + 1] == chunk.data[at]) {
        at = Bytes.find(chunk.data, at + 2, chunk.end, chunk.data[at]);
      }
      if (at < chunk.end) {
        return true;
      }
    }
    return false;
  }

  private int skip(InputFile file, Batch batch, int records) {
    if (file.index() != fileIndex) {
      fileIndex = file.index();
      toSkip = file.skip();
    }
    int count = (int) Math.min(toSkip, records);
    toSkip -= count;
    skipped += count;
    if (count > 0 && toSkip == 0 && batch.line(count - 1) != input.skip()) {
      reading
          .notes()
          .accept(
              file.name()
                  + ":"
                  + batch.line(count - 1)
                  + ": /INSKIP="
                  + input.skip()
                  + " drops the records up to this line; titles and empty lines are not counted");
    }
    return count;
  }
}
