package org.sluice.stores.sql.write;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.failure.JobFailure;

/** Records that wait for their connection, in a file that no failure or kill leaves behind. */
final class Spool {
  private static final int BUFFER = 1 << 16;

  private final Path folder;
  private final FileChannel file;
  private final DataOutputStream out;
  private long count;

  Spool(Path folder) {
    this.folder = folder;
    try {
      file =
          FileChannel.open(
              Files.createTempFile(folder, "sluice-", ".rows"),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failure(e);
    }
    out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file), BUFFER));
  }

  void add(byte[] data, int start, int end) {
    try {
      out.writeInt(end - start);
      Bytes.write(out, data, start, end);
      count++;
    } catch (IOException e) {
      throw failure(e);
    }
  }

  void replay(Loader loader) throws SQLException {
    try (file) {
      out.flush();
      var in =
          new DataInputStream(
              new BufferedInputStream(Channels.newInputStream(file.position(0)), BUFFER));
      byte[] record = Bytes.allocate(0);
      for (long i = 0; i < count; i++) {
        int length = in.readInt();
        record = Bytes.grow(record, length);
        in.readFully(record, 0, length);
        loader.add(record, 0, length);
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  void close() {
    try {
      file.close();
    } catch (IOException _) {
      // Nothing in it is needed.
    }
  }

  private JobFailure failure(IOException cause) {
    return JobFailure.of(
        folder.toString(), "keep a table's rows in this folder (see --temp)", cause);
  }
}
