package org.sluice.design.dataclass;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;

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

  @Property
  void valuesAreAlikeJustWhenTheirShapesAgree(
      @ForAll
          @Chars({'0', '9', '/', ':', '@', 'A', 'Z', '[', '`', 'a', 'z', '{'})
          @StringLength(min = 1, max = 16)
          String text,
      @ForAll @IntRange(max = 15) int place) {
    for (char put : "09/:@AZ[`az{é".toCharArray()) {
      int at = place % text.length();
      String other = text.substring(0, at) + put + text.substring(at + 1);
      byte[] data = Bytes.padded(text + other);
      var texts = new Texts();
      texts.reset(2);
      texts.view(data);
      texts.set(0, 0, text.length());
      texts.set(1, text.length(), data.length - Bytes.SLACK);
      var values = new long[2];

      int alike = Fingerprint.valuesOfAlike(texts, new int[] {0, 1}, 2, values);

      assertThat(alike).isEqualTo(of(other).shape() == of(text).shape() ? 2 : 1);
      assertThat(values[alike - 1])
          .isEqualTo(of(alike == 2 ? other : text).value())
          .isEqualTo(Fingerprint.valueOf(data, texts.start(alike - 1), texts.end(alike - 1)));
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
