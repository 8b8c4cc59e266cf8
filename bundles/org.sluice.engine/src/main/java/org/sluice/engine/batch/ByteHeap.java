package org.sluice.engine.batch;

/** Values of any length in one buffer, each known by its start, which is never 0. */
public final class ByteHeap {
  private byte[] data = Bytes.allocate(0);
  private int used;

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

  public void clear() {
    used = 0;
  }

  /** Adds a value that is still to be written, and returns its start. */
  public int add(int length) {
    int start = used + Integer.BYTES;
    data = Bytes.grow(data, (long) start + length);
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
