package org.sluice.engine.batch;

/** Values of any length in one buffer, each known by its start, which is never 0. */
public final class ByteHeap {
  /** The start of the first value. Each follows its length. */
  public static final int FIRST = Integer.BYTES;

  private byte[] data;
  private int used;

  public ByteHeap() {
    this(0);
  }

  public ByteHeap(int capacity) {
    data = Bytes.allocate(capacity);
  }

  /** Another buffer after the next addition. */
  public byte[] data() {
    return data;
  }

  public int used() {
    return used;
  }

  public int length(int start) {
    return (int) Bytes.word(data, start - Integer.BYTES);
  }

  /** The start of the next value, in a heap in which none was replaced. */
  public int after(int start) {
    return start + length(start) + Integer.BYTES;
  }

  public void clear() {
    used = 0;
  }

  /** Adds a value that is still to be written, and returns its start. */
  public int add(int length) {
    int start = used + Integer.BYTES;
    if ((long) start + length + Bytes.SLACK > data.length) {
      data = Bytes.grow(data, (long) start + length);
    }
    Bytes.putWord(data, used, length);
    used = start + length;
    return start;
  }

  /** Adds a copy of another heap's value, and returns its start. */
  public int add(ByteHeap other, int otherStart) {
    int start = add(other.length(otherStart));
    other.copyTo(otherStart, data, start);
    return start;
  }

  /** Gives up a value for one that is still to be written, in its place if there is room. */
  public int replace(int start, int length) {
    if (length > length(start)) {
      return add(length);
    }
    int at = start - Integer.BYTES;
    Bytes.putWord(data, at, Bytes.word(data, at) - length(start) + length);
    return start;
  }

  /** Copies a value to a buffer with slack, and returns its end there. */
  public int copyTo(int start, byte[] buffer, int at) {
    return Bytes.copy(data, start, length(start), buffer, at);
  }

  public boolean agrees(int start, ByteHeap other, int otherStart) {
    return length(start) == other.length(otherStart)
        && Bytes.equal(data, start, other.data, otherStart, length(start));
  }
}
