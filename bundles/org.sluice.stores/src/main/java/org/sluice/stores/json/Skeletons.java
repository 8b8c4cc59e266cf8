package org.sluice.stores.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;

/**
 * The text between the values of records that were parsed and found sound. A record that has the
 * same text between values of its own is sound too, and has its fields in the same places, so it
 * needs no parser. That is most records of most files. Skeletons that start alike share their first
 * bones. One thread uses an instance.
 */
final class Skeletons {
  /** Past these limits the records are too unlike for it to pay. */
  private static final int MOST_LESSONS = 2000;

  private static final int MOST_WORDS = 1 << 16;
  private static final int MOST_SIBLINGS = 16;

  private final Piece piece;
  private final Scalars scalars;
  private final Bone root = new Bone(Bytes.allocate(0), 0, 0, new int[0]);
  private int lessons;
  private int words;

  /** What became of a record. */
  enum Outcome {
    READ,
    /** It needs the parser, and may then be learnt. */
    UNKNOWN,
    /** It needs the parser for a string. */
    ESCAPED
  }

  /** The text before a value, or after the last, and the columns that take that value. */
  private static final class Bone {
    private final long[] words;
    private final long lastMask;
    private final int length;
    private final int[] columns;
    private @Nullable Bone next;
    private @Nullable Bone sibling;

    Bone(byte[] data, int from, int to, int[] columns) {
      this.length = to - from;
      this.words = new long[length / Long.BYTES + 1];
      this.lastMask = (1L << (length % Long.BYTES * Byte.SIZE)) - 1;
      this.columns = columns;
      Arrays.setAll(words, i -> Bytes.word(data, from + i * Long.BYTES));
      words[words.length - 1] &= lastMask;
    }

    boolean isAt(byte[] data, int at) {
      int last = words.length - 1;
      for (int i = 0; i < last; i++) {
        if (Bytes.word(data, at + i * Long.BYTES) != words[i]) {
          return false;
        }
      }
      return (Bytes.word(data, at + last * Long.BYTES) & lastMask) == words[last];
    }
  }

  Skeletons(Piece piece, Scalars scalars) {
    this.piece = piece;
    this.scalars = scalars;
  }

  /** Reads a record if its skeleton is known. If not, it may have read the first values. */
  Outcome read(int row) {
    byte[] data = piece.data();
    int at = piece.start(row);
    int end = piece.end(row);
    for (Bone bone = root.next; bone != null; ) {
      int start = at + bone.length;
      boolean fits = start <= end && bone.isAt(data, at);
      if (fits && bone.next == null && start == end) {
        return Outcome.READ;
      }
      int after = fits && bone.next != null ? endOfValue(bone, data, start) : Syntax.NO_SCALAR;
      if (after >= 0) {
        for (int column : bone.columns) {
          scalars.put(column, row, start, after);
        }
        at = after;
        bone = bone.next;
      } else if (after == Syntax.ESCAPED) {
        return Outcome.ESCAPED;
      } else {
        bone = bone.sibling;
      }
    }
    return Outcome.UNKNOWN;
  }

  private int endOfValue(Bone bone, byte[] data, int start) {
    int end = Syntax.endOfPlainScalar(data, start);
    if (end >= 0) {
      return end;
    }
    for (int column : bone.columns) {
      scalars.doubt(column);
    }
    return Syntax.endOfScalar(data, start);
  }

  boolean canLearn() {
    return lessons < MOST_LESSONS;
  }

  /**
   * Learns a sound record.
   *
   * @param taken the columns that took each value, by the value's start
   */
  void learn(int row, Map<Integer, List<Integer>> taken) throws IOException {
    lessons++;
    if (words + (piece.end(row) - piece.start(row)) / Long.BYTES > MOST_WORDS) {
      return;
    }
    Bone last = root;
    for (Bone bone : bones(row, taken)) {
      Bone known = known(last, bone);
      if (known == null) {
        add(last, bone);
        return;
      }
      last = known;
    }
  }

  /** A record's own skeleton, as a chain. */
  private List<Bone> bones(int row, Map<Integer, List<Integer>> taken) throws IOException {
    byte[] data = piece.data();
    int offset = piece.start(row);
    var bones = new ArrayList<Bone>();
    int at = offset;
    try (JsonParser parser = Syntax.PARSERS.createParser(data, offset, piece.end(row) - offset)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isScalarValue()) {
          int start = offset + (int) parser.currentTokenLocation().getByteOffset();
          int[] columns =
              taken.getOrDefault(start, List.of()).stream().mapToInt(Integer::intValue).toArray();
          bones.add(new Bone(data, at, start, columns));
          at =
              token == JsonToken.VALUE_STRING
                  ? RecordEnds.ofValue(data, start, piece.end(row))
                  : start + parser.getTextLength();
        }
      }
    }
    bones.add(new Bone(data, at, piece.end(row), new int[0]));
    for (int i = 1; i < bones.size(); i++) {
      bones.get(i - 1).next = bones.get(i);
    }
    return bones;
  }

  private static @Nullable Bone known(Bone before, Bone bone) {
    Bone known = before.next;
    while (known != null
        && !(known.length == bone.length && Arrays.equals(known.words, bone.words))) {
      known = known.sibling;
    }
    return known;
  }

  /** The first bones that were learnt are tried first, as the commonest tend to come early. */
  private void add(Bone before, Bone chain) {
    Bone last = before.next;
    for (int siblings = 1; last != null && last.sibling != null; siblings++) {
      if (siblings == MOST_SIBLINGS) {
        return;
      }
      last = last.sibling;
    }
    if (last == null) {
      before.next = chain;
    } else {
      last.sibling = chain;
    }
    for (Bone bone = chain; bone != null; bone = bone.next) {
      words += bone.words.length;
    }
  }
}
