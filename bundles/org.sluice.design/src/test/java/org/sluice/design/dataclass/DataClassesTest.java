package org.sluice.design.dataclass;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.engine.failure.JobFailure;

class DataClassesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          EMAIL          | ida@example.org ; bo.li+x@mail.firm.internal
          CARD           | 4111 1111 1111 1111 ; 5555555555554444 ; 3782-822463-10005
          IBAN           | DE89 3704 0044 0532 0130 00 ; GB82WEST12345698765432
          PHONE          | +44 20 7946 0958 ; (212) 555-0142 ; 212.555.0143 ; 030 901820123
          NATIONAL_ID    | 078-05-1120 ; AB 12 34 56 C ; 12345678Z ; 529.982.247-25
          NATIONAL_ID    | 811228-9874 ; 756.9217.0769.85 ; 11010519491231002X
          NATIONAL_ID    | 44051401359 ; 02070803628 ; 90090515836 ; 92071314764 ; 81100216357
          IP_ADDRESS     | 192.0.2.17 ; 2001:db8::8a2e:370:7334
          PERSON_NAME    | Maria Kowalska ; OKAFOR, JOHN ; Zebulon Quax
          PERSON_NAME    | Giulia ; søren ; Priya
          STREET_ADDRESS | 12 Elm Street ; Lindenweg 4 ; 7 rue des Lilas ; Calle Mayor 3
          POSTAL_CODE    | SW1A 1AA ; K1A 0B1 ; 1012 AB ; 12345-6789
          POSTAL_CODE    | 00-950 ; 1100-148 ; 01310-100 ; 114 55
          PERSON_NAME    | 王小明 ; 佐藤 花子 ; 김민준
          PERSON_NAME    | Zdravko Quaxić ; Bozhena Quaxenko ; Tadhg McQuax
          STREET_ADDRESS | 東京都港区芝4-2-8 ; 中山路12号 ; 세종대로 110
          STREET_ADDRESS | 81 Quax Meadows ; Quaxdijk 4 ; Rodovia Quax, 90
          SECRET         | $2b$12$abcdefghijklmnopqrstuv ; eyJhbGciOiJIUzI1.eyJzdWIiOiIx.c2ln
          EMAIL          | n/a ; - ; unknown ; ida@example.org
          """)
  void valuesShowTheirClass(StandardClass expected, String values) {
    assertThat(classOf("c", values)).contains(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          BIRTH_DATE     | dateOfBirth       | 1980-02-03 ; 3 Feb 1980 ; 03/02/80
          BIRTH_DATE     | Geburtsdatum      | 03.02.1980
          BIRTH_DATE     | geb_dat           | 03.02.1980
          BIRTH_DATE     | DtNasc            | 03/02/1980
          BIRTH_DATE     | 客户生日          | 1980年2月3日
          BIRTH_DATE     | 생년월일          | 1980-02-03
          POSTAL_CODE    | CAP               | 00184
          SECRET         | USERPWD           | hunter22
          SECRET         | PASSWORDHASH      | 5f4dcc3b5aa765d6
          PERSON_NAME    | PATIENTNAME       | Zebulon Quax
          PHONE          | home_phone2       | 5550142 ; 5550143
          POSTAL_CODE    | ZIP               | 02134 ; 90210
          POSTAL_CODE    | address.zip       | 02134
          NATIONAL_ID    | CUSTPASSPORT      | X1234567
          NATIONAL_ID    | tax_id            | 123456789
          PERSON_NAME    | customers.name    | Zebulon Quax
          PERSON_NAME    | name.first        | Zebulon
          PERSON_NAME    | Prénom            | Zebulon
          STREET_ADDRESS | address_line_1    | The Old Mill
          IP_ADDRESS     | ip_address        | 1.2.3.4
          EMAIL          | email_address     | ida@localhost
          SECRET         | password_hash     | 5f4dcc3b5aa765d6
          FREE_TEXT      | notes             | asked about her mother again
          """)
  void aNameDecidesWhereValuesCannot(StandardClass expected, String name, String values) {
    assertThat(classOf(name, values)).contains(expected);
    assertThat(classOf("c", values)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          email_verified   | true ; false
          has_password     | yes please ; no thanks
          address_id       | 1041 ; 1042
          phone_type       | mobile ; home
          products.name    | Rose ; Jasmine ; Martin Guitar
          city             | Florence ; Austin ; San Diego
          app_version      | 10.2.33.104
          agent            | Mozilla/5.0 Chrome/120.0.6.109
          created          | 2020-01-02 03:04:05 ; 01/02/2020 ; 01.02.2020 10:30
          amount           | +1234567.50 ; 0.4111111111111111 ; 1234.56
          id               | 123e4567-e89b-12d3-a456-426614174000
          description      | A sturdy lamp with 2 arms, 40 W
          settings         | {"theme": "dark", "email": true, "phone": null}
          birth_city       | Oslo
          c                | 123e4567-e89b-be68-5390-07547034abcd ; 123e456f-0207-9460-958a-426614174000
          market_cap       | 1200000
          secretary        | the board
          c                | 北京市 ; 金华市 ; 苏州市
          part_no          | 12-345 ; 12-346
          """)
  void lookAlikesAreLeftAlone(String name, String values) {
    assertThat(classOf(name, values)).isEmpty();
  }

  @Test
  void anEmptyColumnIsJudgedByItsName() {
    assertThat(DataClasses.standard().classify("e-mail", List.of()).map(Finding::reason))
        .contains("by its name");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          EMAIL          | ida@example.org
          EMAIL          | write to <ida.b@example.org>.
          EMAIL          | {a,ida@example.org}
          CARD           | paid with 4111 1111 1111 1111 12/29
          CARD           | {"n":5555555555554444}
          IBAN           | refund to DE89 3704 0044 0532 0130 00 today
          IBAN           | refund to de89370400440532013000
          IBAN           | refund to DE89-3704-0044-0532-0130-00
          CARD           | paid with 4111.1111.1111.1111
          CARD           | paid with 3782 8224 6310 005
          CARD           | paid with 4111\u00a01111\u00a01111\u00a01111
          PHONE          | ring 0044 20 7946 0958
          PHONE          | ring (+44) 20 7946 0958
          PHONE          | ring 02079460958
          PHONE          | ring 030 / 901 820 12
          PHONE          | ring 612 34 56 78
          PHONE          | ring 98765 43210
          PHONE          | ring (11) 91234-5678
          PHONE          | ring 212\u2011555\u20110142
          NATIONAL_ID    | hers is 44051401359
          NATIONAL_ID    | hers is 11010519491231002X
          NATIONAL_ID    | hers is 12345678-Z
          NATIONAL_ID    | hers is 131052-308T
          NATIONAL_ID    | hers is 85.07.30-033.28
          NATIONAL_ID    | hers is 12.345.678-5
          NATIONAL_ID    | hers is 2345 6789 0124
          PHONE          | ring (212) 555-0142 after six
          PHONE          | ring +47 22 12 34 56, or write
          PHONE          | ring 020 7946 0958 after six
          PHONE          | please call me at 5550142
          NATIONAL_ID    | his number is 078-05-1120.
          NATIONAL_ID    | {"ssn": "078051120"}
          IP_ADDRESS     | seen from 192.0.2.17:443
          IP_ADDRESS     | seen from 2001:db8::8a2e:370:7334
          PERSON_NAME    | spoke to Maria Quax about it
          PERSON_NAME    | spoke to Dr. Quax about it
          PERSON_NAME    | {"lastName":"Quax"}
          PERSON_NAME    | <lastName>Quax</lastName>
          STREET_ADDRESS | leave it at 12 Old Elm Road please
          STREET_ADDRESS | bitte zur Lindenstraße 4 liefern
          BIRTH_DATE     | she was born on 3 May 1980
          BIRTH_DATE     | {"dob":"1980-05-03"}
          POSTAL_CODE    | {"zip":90210}
          SECRET         | https://example.org/?user=a&password=hunter22
          SECRET         | the hash is $2b$12$abcdefghijklmnopqrstuv
          """)
  void oneValueAmongManyIsFound(StandardClass expected, String planted) {
    ColumnScan one = DataClasses.standard().scan("c");
    ColumnScan other = DataClasses.standard().scan("c");
    for (int i = 0; i < 2_000; i++) {
      one.add("order " + i + " left on 2024-03-01 at 10:15, {\"kg\": 1.5}");
    }
    assertThat(one.finding()).isEmpty();
    other.add(planted);
    one.merge(other);
    assertThat(one.finding())
        .contains(new Finding(StandardClass.FREE_TEXT, Finding.Basis.VALUES, List.of(expected)));
  }

  @Test
  void numbersThatPassLuhnByLuckAreNotCards() {
    ColumnScan scan = DataClasses.standard().scan("parcel");
    LongStream.range(0, 5_000).forEach(i -> scan.add(Long.toString(4_000_000_000_000_000L + i)));
    assertThat(scan.finding()).isEmpty();
    scan.add("4111 1111 1111 1111");
    assertThat(scan.finding()).isPresent();
  }

  @Test
  void otherNumbersInAColumnDoNotHideACard() {
    ColumnScan scan = DataClasses.standard().scan("c");
    LongStream.range(0, 5_000).forEach(i -> scan.add("article " + (4_000_000_000_000L + i)));
    assertThat(scan.finding()).isEmpty();

    scan.add("paid with 4111111111111111");
    assertThat(scan.finding().map(Finding::reason)).contains("holds CARD");
  }

  @Test
  void aLargeQuantityIsNotAnId() {
    String quantities = IntStream.range(0, 50).mapToObj(i -> i + " ; ").collect(joining());

    assertThat(classOf("c", quantities + "44051401359")).isEmpty();
  }

  @Test
  void datesAreOfBirthsIfTheirYearsAreAndNoOtherEventIsNamed() {
    String lifetimes = many(random -> random.nextInt(1940, 2005) + "-05-17");

    assertThat(classOf("c", lifetimes)).contains(StandardClass.BIRTH_DATE);
    assertThat(classOf("founded_on", lifetimes)).isEmpty();
    assertThat(classOf("c", many(random -> random.nextInt(2005, 2026) + "-05-17"))).isEmpty();
  }

  @Test
  void randomTextsAreSecretsUnlessTheyAreCodes() {
    String tokens = many(random -> Long.toUnsignedString(random.nextLong(), 36));

    assertThat(classOf("c", tokens)).contains(StandardClass.SECRET);
    assertThat(classOf("order_ref", tokens)).isEmpty();
    assertThat(classOf("c", many(random -> "ab" + random.nextInt(100, 999) + "x7q"))).isEmpty();
    assertThat(classOf("c", many(random -> new UUID(random.nextLong(), 1).toString()))).isEmpty();
  }

  @Test
  void aProjectAddsClasses() {
    DataClasses classes = DataClasses.of(Path.of("../../tests/stored/a-folder-below"));
    DataClass badge = classes.named("badge").orElseThrow();

    assertThat(classes.all()).endsWith(badge, new DataClass.Custom("ILLNESS"));
    assertThat(classes.classify("c", List.of("E123456")).map(Finding::dataClass)).contains(badge);
    assertThat(classes.classify("c", List.of("lost E123456.")).map(Finding::reason))
        .contains("holds BADGE");
    assertThat(classes.classify("c", List.of("XE123456"))).isEmpty();
    assertThat(classes.classify("c", List.of("gout", "FLU")).map(Finding::dataClass))
        .isEqualTo(classes.named("ILLNESS"));
    assertThat(classes.classify("t.otp_SEED", List.of("1")).map(Finding::dataClass))
        .contains(StandardClass.SECRET);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          BADGE pattern       | expected a class, a kind and its text
          BADGE regex E.*     | unknown kind regex
          BADGE pattern E(    | bad pattern
          BADGE set none.set  | no such file
          """)
  void aFaultyLineIsNamed(String line, String message) throws IOException {
    Files.writeString(folder.resolve(DataClasses.FILE_NAME), "\n" + line);
    assertThatThrownBy(() -> DataClasses.of(folder))
        .isInstanceOf(JobFailure.class)
        .hasMessageContainingAll("data-classes.txt:2: ", message);
  }

  private static String many(Function<Random, String> value) {
    var random = new Random(1);
    return Stream.generate(() -> value.apply(random)).limit(100).collect(joining(" ; "));
  }

  private static Optional<DataClass> classOf(String name, String values) {
    return DataClasses.standard()
        .classify(name, List.of(values.split(" ; ")))
        .map(Finding::dataClass);
  }
}
