package org.sluice.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.pipeline.Delivery;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Rejects;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.section.RejectSink;
import org.sluice.engine.sink.SliceTargets;
import org.sluice.engine.source.Volume;

/**
 * The bad records of a slice, in one journal. Whether they are too many, and which of them are
 * noted, shows only when the run takes them in their turn.
 */
final class RejectJournal {
  /** What its stage and its part go by. No target can have this name. */
  static final String NAME = "\0the bad records";

  private final Job job;
  private final Journal journal;

  RejectJournal(Job job, SliceTargets targets) {
    this.job = job;
    this.journal = new Journal(NAME, targets);
  }

  /** A bad record is two entries: its message, tagged by its section, and itself, by its input. */
  static void replay(Job job, Volume volume, String part, Delivery delivery) {
    var pending = new ArrayList<BiConsumer<byte[], TextFormat>>();
    Journal.replay(
        volume,
        part,
        (tag, entry) -> {
          if (pending.isEmpty()) {
            RejectSink sink = delivery.rejects(job.rejects().get(tag));
            String message = entry.string(0);
            pending.add((record, format) -> sink.reject(message, record, format));
          } else {
            pending.removeLast().accept(entry.bytes(0), job.inputs().get(tag).format());
          }
        });
  }

  @SuppressWarnings("ReferenceEquality") // Sections that include one fragment state equal ones.
  RejectSink sinkOf(Rejects rejects) {
    List<Rejects> all = job.rejects();
    int section =
        IntStream.range(0, all.size()).filter(i -> all.get(i) == rejects).findFirst().orElseThrow();
    List<TextFormat> formats = job.inputs().stream().map(Input::format).toList();
    var count = new AtomicLong();
    return (message, record, format) -> {
      byte[] text = message.getBytes(UTF_8);
      journal.add(section, text, 0, text.length);
      journal.add(formats.indexOf(format), record, 0, record.length);
      if (rejects.refusesAtOnce(count.incrementAndGet())) {
        // The replay fails before this is heard.
        throw new JobFailure(message);
      }
    };
  }

  void finish() {
    journal.finish();
  }
}
