package org.sluice.engine.run;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.sink.SliceTargets;
import org.sluice.engine.source.Volume;

/** Tagged records that a slice of a run writes down, for the run itself to take in their turn. */
final class Journal {
  private static final int BUFFER = 1 << 16;

  private final DataOutputStream out;

  /** Takes a record, which is the column's first row. */
  @FunctionalInterface
  interface Reader {
    void take(int tag, Texts record);
  }

  /** The name is that of the stage in which it is kept. */
  Journal(String name, SliceTargets targets) {

    this.out =
        new DataOutputStream(new BufferedOutputStream(targets.openJournal(name).stream(), BUFFER));
  }

  static void replay(Volume volume, String part, Reader reader) {
    var record = new Texts();
    try (var in = new DataInputStream(new BufferedInputStream(volume.open(part), BUFFER))) {
      for (int tag = in.readInt(); tag >= 0; tag = in.readInt()) {
        int length = in.readInt();
        record.reset(1);
        int at = record.reserve(length);
        in.readFully(record.data(), at, length);
        record.finish(0, at + length);
        reader.take(tag, record);
      }
    } catch (IOException e) {
      throw JobFailure.of(part, "read", e);
    }
  }

  /** The tag is not negative. */
  void add(int tag, byte[] data, int start, int length) {
    try {
      out.writeInt(tag);
      out.writeInt(length);
      out.write(data, start, length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void finish() {
    try {
      if (out.size() > 0) {
        out.writeInt(-1);
        out.flush();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
