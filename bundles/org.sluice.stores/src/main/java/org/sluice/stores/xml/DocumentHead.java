package org.sluice.stores.xml;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.OpenText;

/** A document whose start can be looked at before it is read. */
final class DocumentHead implements AutoCloseable {
  private static final int FIRST_LOOK = 1 << 18;

  private final String file;
  private final Limits limits;
  private final BufferedInputStream bytes;
  private final Charset charset;
  private final boolean marked;
  private int size;
  private boolean whole;
  private boolean empty;

  DocumentHead(ByteSource source, TextFormat format, Limits limits) {
    this.file = source.name();
    this.limits = limits;
    try {
      OpenText text = OpenText.of(source, format);
      bytes = new BufferedInputStream(text.bytes(), 1 << 16);
      charset = text.charset();
      marked = text.marked();
    } catch (IOException e) {
      throw JobFailure.of(file, "read", e);
    }
  }

  /** The outline of the start. Each call looks four times as far as the last. */
  Outline look() {
    size = size == 0 ? FIRST_LOOK : size * 4;
    byte[] head = read();
    whole = head.length < size;
    empty = head.length == 0;
    var outline = new Outline();
    try {
      if (!empty) {
        outline.survey(
            new XmlCursor(
                file, new OpenText(new ByteArrayInputStream(head), charset, marked), limits));
      }
    } catch (JobFailure failure) {
      // A longer document has been cut anywhere. Its real faults show when it is read.
      if (whole || (outline.children().isEmpty() && size > FIRST_LOOK)) {
        throw failure;
      }
    }
    return outline;
  }

  /** Whether another look would show more, and take in no more than so many bytes. */
  boolean hasMoreWithin(int most) {
    return !whole && size * 4L <= most;
  }

  boolean isEmpty() {
    return empty;
  }

  /** A cursor at the start of the whole document. */
  XmlCursor cursor() {
    bytes.mark(0);
    return new XmlCursor(file, new OpenText(bytes, charset, marked), limits);
  }

  @Override
  public void close() {
    try {
      bytes.close();
    } catch (IOException _) {
      // Nothing more is wanted from it.
    }
  }

  private byte[] read() {
    try {
      bytes.mark(size + 1);
      byte[] head = bytes.readNBytes(size);
      bytes.reset();
      return head;
    } catch (IOException e) {
      throw JobFailure.of(file, "read", e);
    }
  }
}
