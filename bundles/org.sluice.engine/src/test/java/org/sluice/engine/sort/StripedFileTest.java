package org.sluice.engine.sort;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StripedFileTest {
  @Test
  void readsWhatWasWrittenInAnyOrderAndLeavesNothing(@TempDir Path folder) {
    var random = new Random(1);
    byte[] all = new byte[12_000_000];
    random.nextBytes(all);
    byte[] read = new byte[all.length];

    try (var file = new StripedFile(folder)) {
      var writes = new ArrayList<Runnable>();
      while (file.size() < all.length) {
        int length = (int) Math.min(random.nextInt(1 << 21), all.length - file.size());
        int at = (int) file.reserve(length);
        writes.add(() -> file.write(at, Arrays.copyOfRange(all, at, at + length), length));
      }
      Collections.shuffle(writes, random);
      writes.parallelStream().forEach(Runnable::run);
      file.read(0, read, 0, 777);
      file.read(777, read, 777, all.length - 777);
    }

    assertThat(Arrays.mismatch(read, all)).isEqualTo(-1);
    assertThat(folder).isEmptyDirectory();
  }
}
