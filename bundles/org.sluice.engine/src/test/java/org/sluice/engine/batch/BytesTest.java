package org.sluice.engine.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BytesTest {
  private static final int LENGTH = 150;

  /** The bytes that arithmetic on whole words would most easily take for a quote or a return. */
  private static final byte[] LOOKALIKES = {0, 1, '!', '#', '\f', (byte) 0xa2, (byte) 0x8d, -1};

  private final Random random = new Random(3);

  @Test
  void countsAByteInEveryRange() {
    byte[] data = lookalikes();
    random.ints(40, 0, data.length).forEach(at -> data[at] = '"');
    for (int from = 0; from <= LENGTH; from++) {
      for (int to = from; to <= LENGTH; to++) {
        long expected = IntStream.range(from, to).filter(at -> data[at] == '"').count();
        assertThat(Bytes.count(data, from, to, (byte) '"'))
            .as("%d to %d", from, to)
            .isEqualTo(expected);
      }
    }
  }

  @Test
  void noticesEitherByteOnlyInTheHalfWordsOfItsRange() {
    for (int at = 0; at < LENGTH; at++) {
      byte[] data = lookalikes();
      data[at] = (byte) (random.nextBoolean() ? '"' : '\r');
      for (int from = 0; from < Long.BYTES; from++) {
        for (int to = from; to <= LENGTH; to++) {
          int reach = from + Math.ceilDiv(to - from, Integer.BYTES) * Integer.BYTES;
          assertThat(Bytes.mayHoldEither(data, from, to, (byte) '"', (byte) '\r'))
              .as("%d in %d to %d", at, from, to)
              .isEqualTo(from <= at && at < reach);
        }
      }
    }
  }

  private byte[] lookalikes() {
    byte[] data = new byte[LENGTH + Bytes.SLACK];
    for (int i = 0; i < data.length; i++) {
      data[i] = LOOKALIKES[random.nextInt(LOOKALIKES.length)];
    }
    return data;
  }
}
