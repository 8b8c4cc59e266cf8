package org.sluice.jobs.copy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sluice.stores.sql.schema.Vendor;

/**
 * A dozen tables of invented people, with self references, a cycle, composite keys and awkward
 * names.
 */
final class Shop {
  static final int CUSTOMERS = 60;
  static final String LINES = "\"Order \"\"Lines\"\"; $x's\"";

  /** Each is part of many personal values, and of nothing else. The last is the first in hex. */
  static final List<String> PLANTED =
      List.of(
          "zyxwen",
          "planted.example",
          "quorvald",
          "vexmoor",
          "536-22-871",
          "+47912345",
          "4111111111111111",
          "5555555555554444",
          "thrumble lane",
          "qx7 9",
          "203.0.113.77",
          "7a797877656e");

  private Shop() {}

  static void build(Db db) {
    db.execute(
        switch (db.vendor()) {
          case POSTGRESQL -> typed("SERIAL PRIMARY KEY", "", "JSONB", "BYTEA", "");
          case MARIADB -> typed("INTEGER AUTO_INCREMENT PRIMARY KEY", "", "JSON", "BLOB", "");
          case SQLITE ->
              typed(
                  "INTEGER PRIMARY KEY AUTOINCREMENT",
                  "COLLATE NOCASE",
                  "TEXT",
                  "BLOB",
                  "REFERENCES employees");
        });
    if (db.vendor() != Vendor.SQLITE) {
      db.execute(
          "ALTER TABLE departments ADD CONSTRAINT led_by FOREIGN KEY (head) REFERENCES employees (ssn)");
    }
    db.execute(
        IntStream.rangeClosed(1, CUSTOMERS)
            .mapToObj(number -> customer(db.vendor(), number))
            .collect(
                Collectors.joining(
                    "",
                    "BEGIN;",
                    """
        INSERT INTO cards VALUES ('4111111111111111', 1), ('5555555555554444', 2);
        UPDATE orders SET paid_with = '4111111111111111' WHERE id IN (1, 5);
        UPDATE orders SET paid_with = '5555555555554444' WHERE id = 7;
        COMMIT""")));
  }

  static String resource(String name) {
    try (InputStream in = requireNonNull(Shop.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String typed(
      String serial, String caseless, String json, String binary, String head) {
    return resource("shop.sql")
        .replace("{serial}", serial)
        .replace("{caseless}", caseless)
        .replace("{json}", json)
        .replace("{binary}", binary)
        .replace("{head}", head);
  }

  /**
   * The first three are Norwegian. Each joined the day after being born, and referred the one ten
   * places on.
   */
  private static String customer(Vendor vendor, int number) {
    String email = "zyxwen." + number + "@planted.example.org";
    LocalDate born = LocalDate.of(1950, 1, 1).plusDays(200L * number);
    return """
        INSERT INTO customers (email, first_name, last_name, phone, birth_date, joined, country, referrer, notes, settings, photo)
        VALUES ('%2$s', 'Zyxwen', 'Quorvald', '+47912345%1$02d', '%3$s', '%4$s', '%5$s', %6$s, %7$s, '{"backup": "%2$s"}', %8$s);
        INSERT INTO addresses VALUES (%1$d, '%9$s', '%1$d Thrumble Lane', 'QX7 9AB');
        INSERT INTO orders VALUES (%1$d, %1$d, '%10$s', NULL);
        INSERT INTO %11$s VALUES (%1$d, 1, 1, 2), (%1$d, 2, %12$d, 3);
        INSERT INTO shipments VALUES (%1$d, %1$d, 2);
        """
        .formatted(
            number,
            email,
            born,
            born.plusDays(1),
            number <= 3 ? "NO" : "PE",
            number > 10 ? String.valueOf(number - 10) : "NULL",
            List.of("NULL", "''", "'Rang about a parcel for Mr Quorvald'").get(number % 3),
            vendor == Vendor.POSTGRESQL ? "'zyxwen'" : "x'7a797877656e'",
            vendor == Vendor.POSTGRESQL ? email : email.toUpperCase(Locale.ROOT),
            number == 1 ? "536-22-8716" : number == 4 ? "536-22-8718" : "536-22-8714",
            LINES,
            number == 4 ? 3 : 2);
  }
}
