package org.sluice.stores.sql.write;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.sql.SQLException;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.ScratchFile;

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
      file = ScratchFile.open(folder);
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
    ScratchFile.discard(file);
  }

  private JobFailure failure(IOException cause) {
    return ScratchFile.failure(folder, cause);
  }
}
