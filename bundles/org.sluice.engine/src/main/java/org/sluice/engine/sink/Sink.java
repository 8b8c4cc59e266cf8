package org.sluice.engine.sink;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.source.Sources;
import org.sluice.engine.source.Volume;

/** A target as a run writes to it: compressed if its name says so, and with failures in words. */
public final class Sink implements Commitment {
  private final String name;
  private final Target target;
  private final @Nullable GzipMember gzip;
  private final Opening opening;
  private final Writer own;
  private boolean opened;

  Sink(String name, Target target, Opening opening) {
    this(name, target, opening, false);
  }

  /**
   * @param fragment whether its bytes will be {@linkplain #append appended} to those of a file
   */
  Sink(String name, Target target, Opening opening, boolean fragment) {
    this.name = name;
    this.target = target;
    this.gzip = Sources.isGzip(name) ? new GzipMember(target.stream(), fragment) : null;
    this.opening = opening;
    this.own = new Writer();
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

  /** One thread's way to write. It prepares its bytes beside the others, and writes in turn. */
  public final class Writer {
    private final GzipMember.Block block = new GzipMember.Block();
    private byte[] data = {};
    private int length;

    /** Takes the start of a buffer, which must stay as it is until it is written. */
    public void prepare(byte[] buffer, int end) {
      data = buffer;
      length = end;
      if (gzip != null && length > 0) {
        block.compress(data, length);
      }
    }

    /** One thread at a time calls this. */
    public void write() {
      try {
        if (length > 0) {
          open();
          emit();
        }
      } catch (IOException e) {
        throw failure(e);
      }
    }

    private void emit() throws IOException {
      if (gzip == null) {
        Bytes.write(target.stream(), data, 0, length);
      } else if (length > 0) {
        gzip.add(block, data, length);
      }
    }
  }

  public Writer writer() {
    return new Writer();
  }

  /** One thread at a time calls this. */
  public void write(byte[] bytes) {
    own.prepare(bytes, bytes.length);
    own.write();
  }

  /** Adds a file that a slice of the run has written under this name, and uses it up. */
  public void append(Volume volume, String part) {
    try {
      open();
      if (gzip == null) {
        target.append(volume, part);
      } else if (Targets.isFolder(name)) {
        gzip.interrupt();
        target.append(volume, part);
      } else {
        // Some readers stop at the end of a file's first member.
        try (InputStream bytes = volume.open(part)) {
          gzip.append(bytes, volume.file(part).size());
        }
        volume.delete(part);
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  boolean isWritten() {
    return opened;
  }

  /** For a library that writes to a stream, from one thread at a time. Closing it does nothing. */
  public OutputStream stream() {
    return new OutputStream() {
      @Override
      public void write(int value) {
        Sink.this.write(new byte[] {(byte) value});
      }

      @Override
      public void write(byte[] bytes, int offset, int length) {
        own.prepare(
            offset == 0 && gzip == null
                ? bytes
                : Arrays.copyOfRange(bytes, offset, offset + length),
            length);
        own.write();
      }
    };
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Turn turn() {
    if (target instanceof DirectTarget) {
      return Turn.STREAM;
    }
    return target instanceof AppendedFile ? Turn.APPEND : Turn.REPLACEMENT;
  }

  @Override
  public void prepare() {
    try {
      open();
      if (gzip != null) {
        gzip.finish();
      }
      target.prepare();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  @Override
  public void commit() {
    try {
      target.commit();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  @Override
  public void close() {
    try {
      target.close();
    } catch (IOException _) {
      // At worst a hidden file is left, which the next run removes.
    }
  }

  /** The opening waits for the first write, as a CSV header may come from the input. */
  private void open() throws IOException {
    if (!opened) {
      opened = true;
      byte[] bytes = opening.after(new byte[0]);
      var writer = new Writer();
      writer.prepare(bytes, bytes.length);
      writer.emit();
    }
  }

  /** The JDK tells a closed pipe only by the system's message. */
  private JobFailure failure(IOException cause) {
    boolean closed =
        turn() == Turn.STREAM
            && String.valueOf(cause.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
    return closed ? JobFailure.closedPipe(name, cause) : JobFailure.of(name, "write", cause);
  }
}
