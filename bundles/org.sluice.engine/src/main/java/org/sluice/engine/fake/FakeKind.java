package org.sluice.engine.fake;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What {@code fake} can invent. In a pattern, <code>{list}</code> is a line of {@code list.txt},
 * <code>{a+b}</code> a line of the two lists one after the other, and <code>{00..99}</code> a
 * number with at least as many digits as its first bound. From left to right, each pair of braces
 * takes one unsigned 64-bit number x, and picks choice {@code floor(x * choices / 2^64)}, counted
 * from 0.
 *
 * <p>The domains, the telephone numbers and the network are those reserved for examples.
 */
public enum FakeKind {
  NAME("{female+male} {surname}"),
  FIRST_NAME("{female+male}"),
  FEMALE_NAME("{female}"),
  MALE_NAME("{male}"),
  LAST_NAME("{surname}"),
  STREET("{street} {way}"),
  ADDRESS("{1..9999} {street} {way}"),
  FULL_ADDRESS("{1..9999} {street} {way}, {town-start}{town-end}, {state} {01001..99950}"),
  CITY("{town-start}{town-end}"),
  STATE("{state}"),
  ZIP("{01001..99950}"),
  COUNTRY("{country}"),
  COMPANY("{surname} {trade} {legal-form}"),
  JOB("{job}"),
  EMAIL("{female+male}.{surname}{1..99}@{domain}"),
  USERNAME("{female+male}_{surname}{1..99}"),
  URL("https://{surname}-{trade}.{domain}"),
  PHONE("{area-code}-555-01{00..99}"),
  IP_ADDRESS("198.{18..19}.{0..255}.{1..254}");

  private final String pattern;

  FakeKind(String pattern) {
    this.pattern = pattern;
  }

  /** The kind that a script names, in any case. */
  public static Optional<FakeKind> named(String name) {
    return Arrays.stream(values()).filter(kind -> kind.name().equalsIgnoreCase(name)).findFirst();
  }

  /** The names of all kinds, as scripts spell them. */
  public static List<String> words() {
    return Arrays.stream(values()).map(FakeKind::word).toList();
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String pattern() {
    return pattern;
  }

  /** Reads the kind's word lists, so keep the result. */
  public Composition load() {
    return Composition.of(pattern, this == EMAIL || this == USERNAME || this == URL);
  }
}
