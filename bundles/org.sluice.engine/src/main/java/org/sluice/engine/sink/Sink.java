package org.sluice.engine.sink;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.source.Sources;

/** A target as a run writes to it: compressed if its name says so, and with failures in words. */
public final class Sink {
  private static final int GZIP_BUFFER = 1 << 16;

  private final String name;
  private final Target target;
  private final boolean gzip;
  private final Opening opening;
  private @Nullable OutputStream stream;

  Sink(String name, Target target, Opening opening) {
    this.name = name;
    this.target = target;
    this.gzip = Sources.isGzip(name);
    this.opening = opening;
  }

  /** An opening that is a gzip member of its own. A compressed tail says nothing of its text. */
  static Opening compressed(Opening opening, byte[] lineEnd) {
    return tail -> {
      var bytes = new ByteArrayOutputStream();
      try (var member = new GZIPOutputStream(bytes)) {
        member.write(opening.after(tail.length == 0 ? tail : lineEnd));
      }
      return bytes.toByteArray();
    };
  }

  public void write(byte[] bytes) {
    write(bytes, 0, bytes.length);
  }

  /** One thread at a time calls this. */
  public void write(byte[] data, int from, int to) {
    try {
      Bytes.write(stream(), data, from, to);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  String name() {
    return name;
  }

  boolean isFile() {
    return !(target instanceof DirectTarget);
  }

  void prepare() {
    try {
      if (stream() instanceof GZIPOutputStream compressed && gzip) {
        compressed.finish();
      }
      target.prepare();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  void commit() {
    try {
      target.commit();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  void close() {
    try {
      target.close();
    } catch (IOException _) {
      // At worst a hidden file is left, which the next run removes.
    }
  }

  /** The opening waits for the first write, as a CSV header may come from the input. */
  private OutputStream stream() throws IOException {
    if (stream == null) {
      stream = gzip ? new GZIPOutputStream(target.stream(), GZIP_BUFFER) : target.stream();
      stream.write(opening.after(new byte[0]));
    }
    return stream;
  }

  /** The JDK tells a closed pipe only by the system's message. */
  private JobFailure failure(IOException cause) {
    boolean closed =
        !isFile() && String.valueOf(cause.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
    return closed ? JobFailure.closedPipe(name, cause) : JobFailure.of(name, "write", cause);
  }
}
