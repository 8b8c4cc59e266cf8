package org.sluice.design.protect;

import java.util.Locale;

/** What a copy does with a column. The plan file calls it a rule. */
public enum Treatment {
  COPY("Copied, as long as no personal data is found in it"),
  CLEAR("Copied, whatever it holds"),
  FOLLOW("Treated like the key that it refers to"),
  NAME("An invented full name"),
  FIRST_NAME("An invented first name"),
  LAST_NAME("An invented last name"),
  ADDRESS("An invented street address"),
  EMAIL("An invented e-mail address"),
  IP_ADDRESS("An address of a network for tests"),
  SCRAMBLE("Encrypted to a value of the same shape"),
  SCRAMBLE_REST("Encrypted but for its first three characters"),
  CARD("Encrypted to a valid card number of the same issuer"),
  TOKEN("A keyed hash"),
  EARLIER("Moved back by up to a year"),
  VARY("Varied by up to 10%"),
  REPLACE("Replaced whole by a constant"),
  NULL("Set to NULL"),
  EXPRESSION("An expression of your own");

  private final String summary;

  Treatment(String summary) {
    this.summary = summary;
  }

  /** As the plan file spells it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String summary() {
    return summary;
  }

  /** Whether the values reach the copy as they are. */
  public boolean isClear() {
    return this == COPY || this == CLEAR;
  }
}
