package org.sluice.engine.delimited;

/**
 * Which bytes of a text lie inside a frame. Every frame character is taken to open or close one, so
 * that no decision is made for each; afterwards it is checked that each stood where it could.
 */
final class FramedStretches {
  private final ByteMarks framesAndReturns;
  private final ByteMarks lineEndsAndReturns;

  private long[] inside = {};

  /** The bytes inside frames that could not stand outside; and of these, the doubled frames. */
  private long[] special = {};

  private long[] doubled = {};

  /** For each block, the line ends before it. */
  private int[] linesBefore = {};

  private boolean hasFrames;
  private int returns;
  private int innerLineEnds;

  FramedStretches(byte frame) {
    framesAndReturns = new ByteMarks(frame, (byte) '\r');
    lineEndsAndReturns = new ByteMarks((byte) '\n', (byte) '\r');
  }

  /**
   * Says whether each frame opens at the start of a cell, and closes at its end or is doubled.
   *
   * @param ends the text's separators and line ends
   */
  boolean open(byte[] text, int start, int end, ByteMarks ends) {
    int blocks = Math.ceilDiv(end - start, Long.SIZE);
    hasFrames = false;
    returns = 0;
    innerLineEnds = 0;
    if (!framesAndReturns.mayOccur(text, start, end)) {
      return true;
    }
    framesAndReturns.mark(text, start, end);
    lineEndsAndReturns.mark(text, start, end);
    if (inside.length <= blocks) {
      inside = new long[2 * blocks];
      special = new long[inside.length];
      doubled = new long[inside.length];
      linesBefore = new int[inside.length];
    }
    return trace(blocks, ends);
  }

  boolean hasFrames() {
    return hasFrames;
  }

  /** The carriage returns outside frames. */
  int returns() {
    return returns;
  }

  int innerLineEnds() {
    return innerLineEnds;
  }

  /** The bits of a block's bytes that are inside a frame. */
  long block(int index) {
    return hasFrames ? inside[index] : 0;
  }

  /** How many line ends a text with frames has before an offset from its start. */
  int linesBefore(int offset) {
    int block = offset / Long.SIZE;
    return linesBefore[block] + Long.bitCount(lineEnds(block) & ((1L << offset) - 1));
  }

  /** Whether a framed cell, by its offsets, holds a separator, a frame or a line break. */
  boolean holdsSpecial(int from, int to) {
    return anyIn(special, from, to);
  }

  boolean holdsFrame(int from, int to) {
    return anyIn(doubled, from, to);
  }

  private static boolean anyIn(long[] bits, int from, int to) {
    int at = from;
    while (to - at > Long.SIZE && bitsFrom(bits, at) == 0) {
      at += Long.SIZE;
    }
    return bitsFrom(bits, at) << (Long.SIZE - Math.min(Long.SIZE, to - at)) != 0;
  }

  private static long bitsFrom(long[] bits, int at) {
    return (bits[at / Long.SIZE] >>> at) | (bits[at / Long.SIZE + 1] << 1 << ~at);
  }

  /** What a block's last byte means for the next block is carried over in the lowest bit. */
  private boolean trace(int blocks, ByteMarks ends) {
    long open = 0;
    long mayOpen = 1;
    long closed = 0;
    long returned = 0;
    long misplaced = 0;
    long anyFrame = 0;
    int lines = 0;
    for (int block = 0; block < blocks; block++) {
      long returnBits = framesAndReturns.block(block) & lineEndsAndReturns.block(block);
      long frames = framesAndReturns.block(block) & ~returnBits;
      long lineEnds = lineEnds(block);
      long within = runningParity(frames) ^ open;
      long closing = frames & ~within;
      long afterClosing = (closing << 1) | closed;
      long beforeOpening = ends.block(block) | closing;
      long closingReturns = afterClosing & returnBits;
      misplaced |= frames & within & ~((beforeOpening << 1) | mayOpen);
      misplaced |= afterClosing & ~(ends.block(block) | frames | returnBits);
      misplaced |= ((closingReturns << 1) | returned) & ~lineEnds;
      open = within >> (Long.SIZE - 1);
      mayOpen = beforeOpening >>> (Long.SIZE - 1);
      closed = closing >>> (Long.SIZE - 1);
      returned = closingReturns >>> (Long.SIZE - 1);

      anyFrame |= frames;
      inside[block] = within;
      doubled[block] = frames & afterClosing;
      special[block] = doubled[block] | (within & (ends.block(block) | returnBits));
      linesBefore[block] = lines;
      lines += Long.bitCount(lineEnds);
      innerLineEnds += Long.bitCount(lineEnds & within);
      returns += Long.bitCount(returnBits & ~within);
    }
    hasFrames = anyFrame != 0;
    return misplaced == 0;
  }

  private long lineEnds(int block) {
    return lineEndsAndReturns.block(block) & ~framesAndReturns.block(block);
  }

  /** Sets each bit up to which an odd number are set. */
  private static long runningParity(long bits) {
    long parity = bits;
    for (int shift = 1; shift < Long.SIZE; shift *= 2) {
      parity ^= parity << shift;
    }
    return parity;
  }
}
