package org.sluice.engine.batch;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LineBreakSearchTest {
  @Test
  void findsEachByteOnlyInsideTheRange() {
    for (int value = 0; value < 256; value++) {
      for (int place = 0; place < 20; place++) {
        byte[] data = Bytes.padded("plain text and more!");
        data[place] = (byte) value;
        boolean sought = value == '\n' || value == '\r' || value == '"' || value == ';';
        for (int end = 1; end <= 20; end++) {
          assertThat(LineBreaks.occurOr(data, 1, end, (byte) '"', (byte) ';'))
              .isEqualTo(sought && place >= 1 && place < end);
        }
      }
    }
  }
}
