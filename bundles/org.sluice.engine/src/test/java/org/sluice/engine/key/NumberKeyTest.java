package org.sluice.engine.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;

class NumberKeyTest {
  @Property(seed = "20270104", tries = 3000)
  void givesPlainDigitsTheBytesOfTheirParsedValue(@ForAll("nearlyDigits") String spelling) {
    Texts text = column();
    text.put(0, spelling);
    Texts plain = column();

    boolean taken = NumberKey.encodePlain(text, 0, (byte) '.', plain);

    boolean shortDecimal = spelling.length() <= 8 && spelling.matches("(?=.*[1-9])[0-9]*\\.[0-9]*");
    assertThat(taken).isEqualTo(shortDecimal || spelling.matches("0*[1-9][0-9]{0,59}"));
    if (taken) {
      var number = new Numbers();
      number.reset(1);
      number.set(0, new BigDecimal(spelling));
      Texts parsed = column();
      new NumberKey().encode(number, 0, parsed);
      assertThat(plain.bytes(0)).isEqualTo(parsed.bytes(0));
    }
  }

  @Provide
  Arbitrary<String> nearlyDigits() {
    Arbitrary<String> digits =
        Arbitraries.of(5, 35)
            .flatMap(Arbitraries.strings().withChars("0000123456789")::ofMaxLength);
    Arbitrary<String> between =
        Arbitraries.of("", "", "", "", "0000", ".", ".", ",", "/", ":", " ", "é");
    return digits.flatMap(
        start -> between.flatMap(middle -> digits.map(end -> start + middle + end)));
  }

  private static Texts column() {
    var column = new Texts();
    column.reset(1);
    return column;
  }
}
