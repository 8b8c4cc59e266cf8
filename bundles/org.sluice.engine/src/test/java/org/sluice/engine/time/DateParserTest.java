package org.sluice.engine.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;

/** Reads dates and times, and spells them as ISO timestamps. */
class DateParserTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      AMERICAN_DATE      |            | 3/9/2021                     | 2021-03-09 00:00:00
      AMERICAN_DATE      |            | March 9, 2021                | 2021-03-09 00:00:00
      AMERICAN_DATE      |            | 2021/3/9                     | 2021-03-09 00:00:00
      EUROPEAN_DATE      |            | 3-9-2021                     | 2021-09-03 00:00:00
      ISO_DATE           |            | 29 FEB 2024                  | 2024-02-29 00:00:00
      ISO_DATE           |            | 20240229                     | 2024-02-29 00:00:00
      ISO_DATE           |            | 2024-02-29 00:00             | 2024-02-29 00:00:00
      ISO_TIMESTAMP      |            | 2024-02-29T23:59:59.25+05:30 | 2024-02-29 23:59:59.250+05:30
      AMERICAN_TIMESTAMP |            | 1/2/1900 12:05 am            | 1900-01-02 00:05:00
      ISO_DATE           | %d.%m.%y   | 1.2.68                       | 2068-02-01 00:00:00
      ISO_DATE           | %Y%j       | 2024366                      | 2024-12-31 00:00:00
      ISO_DATE           | %d.%m.%Y   | 2024-01-31                   | 2024-01-31 00:00:00
      """)
  void reads(DataType type, @Nullable String format, String text, String iso) {
    assertThat(respell(text, new ValueType(type, format, false))).isEqualTo(iso);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ISO_DATE      |          | 2023-02-29
      ISO_DATE      |          | 01/02/2024
      ISO_DATE      |          | 45322
      ISO_DATE      |          | 2024-02-29 08:00
      AMERICAN_DATE |          | 31/01/2024
      AMERICAN_DATE |          | 1/2/24
      ISO_TIME      |          | 24:00
      AMERICAN_TIME |          | 13:00 PM
      ISO_DATE      | %Y-%d-%m | 2024-01-31
      """)
  void neitherGuessesNorRollsOver(DataType type, @Nullable String format, String text) {
    assertThatThrownBy(() -> respell(text, new ValueType(type, format, false)))
        .isInstanceOf(BadValue.class);
  }

  @Property(seed = "20270104")
  void readsBackWhatItSpells(@ForAll long seed) {
    var random = new Random(seed);
    var time =
        LocalDateTime.of(1, 1, 1, 0, 0)
            .plusSeconds(random.nextLong(9998L * 365 * Moments.SECONDS_PER_DAY));
    for (DataType type :
        List.of(DataType.ISO_TIMESTAMP, DataType.AMERICAN_TIMESTAMP, DataType.EUROPEAN_TIMESTAMP)) {
      assertThat(respell(DatePrinter.text(ValueType.of(type), time), ValueType.of(type)))
          .isEqualTo(time.format(DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss")));
    }
  }

  private static String respell(String text, ValueType type) {
    var texts = new Texts();
    var moments = new Moments();
    texts.reset(1);
    moments.reset(1);
    texts.put(0, text);
    new DateParser(type).parse(texts, 0, moments);
    return new DatePrinter(ValueType.of(DataType.ISO_TIMESTAMP)).text(moments, 0);
  }
}
