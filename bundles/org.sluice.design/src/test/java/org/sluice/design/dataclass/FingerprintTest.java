package org.sluice.design.dataclass;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.sluice.engine.batch.Bytes;

class FingerprintTest {
  @Property
  void shapesAgreeJustWhenTheKindsOfAllCharactersDo(
      @ForAll
          @Chars({'0', '9', '/', ':', '@', 'A', 'Z', '[', '`', 'a', 'z', '{', 'é', 'ж', '語'})
          @StringLength(max = 40)
          String text) {
    String same =
        text.replaceAll("\\d", "5")
            .replaceAll("[A-Z]", "Q")
            .replaceAll("[a-z]", "q")
            .replace('é', 'ø');
    assertThat(of(same).shape()).isEqualTo(of(text).shape());
    for (int at = 0; at < text.length(); at++) {
      String other =
          text.substring(0, at) + (text.charAt(at) == '@' ? 'A' : '@') + text.substring(at + 1);
      assertThat(of(other).shape()).isNotEqualTo(of(text).shape());
    }
  }

  @Test
  void valuesThatDifferLittleDoNotCollide() {
    int count = 100_000;
    LongStream values =
        IntStream.range(0, count)
            .mapToObj(i -> String.join("xxx", Integer.toString(i).split("", -1)))
            .mapToLong(text -> of("xxx" + text).value());

    assertThat(values.distinct().count()).isEqualTo(count);
  }

  private static Fingerprint of(String text) {
    byte[] data = Bytes.padded(text);
    int length = data.length - Bytes.SLACK;
    Arrays.fill(data, length, data.length, (byte) text.hashCode());
    var print = new Fingerprint();
    print.take(data, 0, length);
    return print;
  }
}
