package org.sluice.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Consumer;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Rejects;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.section.RejectSink;
import org.sluice.engine.sink.Sink;
import org.sluice.engine.write.OutputCharset;

/** One section's bad records, on their way to a file that other sections may share. */
final class RejectFile implements RejectSink {
  /** The causes of so many are noted; the rest are only counted. */
  private static final int NOTED = 10;

  private final Rejects rejects;
  private final Sink sink;
  private final Consumer<String> notes;
  private long count;
  private String first = "";

  RejectFile(Rejects rejects, Sink sink, Consumer<String> notes) {
    this.rejects = rejects;
    this.sink = sink;
    this.notes = notes;
  }

  @Override
  public void reject(String message, byte[] record, TextFormat format) {
    if (++count == 1) {
      first = message;
    }
    if (count <= NOTED) {
      notes.accept(message + " (rejected)");
    }
    if (rejects.refusesAtOnce(count)) {
      throw tooMany(
          "more than " + rejects.count() + " records are bad, which /MAXREJECT does not allow");
    }
    if (format.recordLength() > 0 || format.encoding().equals(UTF_8)) {
      sink.write(record);
      return;
    }
    var charset = new OutputCharset(format);
    sink.write(count == 1 ? charset.mark() : new byte[0]);
    sink.write(charset.encode(new String(record, UTF_8), rejects.path()));
  }

  /** Fails the job if too many of the section's records were bad. */
  void checkShare(long records) {
    if (count > 0 && count == records) {
      throw tooMany("every record is bad");
    }
    if (count > rejects.limit(records)) {
      throw tooMany(
          count
              + " of "
              + records
              + " records are bad, and /MAXREJECT allows "
              + rejects.limit(records));
    }
  }

  private JobFailure tooMany(String cause) {
    return new JobFailure(first + "; " + cause);
  }
}
