package org.sluice.engine.batch;

/** Puts frames around values and takes them off, in buffers with {@linkplain Bytes#SLACK slack}. */
public final class Frames {
  private Frames() {}

  /** Copies a value between frames, doubling those inside it, and returns the end of the copy. */
  public static int copyFramed(byte[] from, int start, int end, byte frame, byte[] to, int place) {
    long pattern = Bytes.repeated(frame);
    int at = place;
    to[at++] = frame;
    for (int done = start; done < end; ) {
      long word = Bytes.word(from, done);
      int plain = Math.min(Bytes.first(Bytes.matches(word, pattern)), end - done);
      int framing = plain < Math.min(Long.BYTES, end - done) ? 1 : 0;
      Bytes.putWord(to, at, word);
      to[at + plain + framing] = frame;
      at += plain + 2 * framing;
      done += plain + framing;
    }
    to[at++] = frame;
    return at;
  }

  /** Copies what stands between two frames, with those inside it single; returns the copy's end. */
  public static int copyUnframed(byte[] from, int start, int end, byte[] to, int place) {
    long pattern = Bytes.repeated(from[start]);
    int at = place;
    for (int done = start + 1; done < end - 1; ) {
      long word = Bytes.word(from, done);
      int plain = Math.min(Bytes.first(Bytes.matches(word, pattern)), end - 1 - done);
      int framing = plain < Math.min(Long.BYTES, end - 1 - done) ? 1 : 0;
      Bytes.putWord(to, at, word);
      at += plain + framing;
      done += plain + 2 * framing;
    }
    return at;
  }
}
