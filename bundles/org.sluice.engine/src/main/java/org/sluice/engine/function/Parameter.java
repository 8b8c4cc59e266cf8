package org.sluice.engine.function;

import java.util.List;

/**
 * A parameter of a function.
 *
 * @param literal whether the argument must be written in the script
 * @param choices the words that it may be, in any letter case; empty for any value
 */
public record Parameter(
    String name, Takes takes, boolean literal, boolean optional, List<String> choices) {
  public Parameter {
    choices = List.copyOf(choices);
  }

  /** The values that a parameter accepts. */
  public enum Takes {
    /** Any value, by its spelling. */
    TEXT,
    /** A number, or text that is read as one. */
    NUMBER,
    /** A date or time, or text that is read as one. */
    MOMENT
  }

  static Parameter text(String name) {
    return new Parameter(name, Takes.TEXT, false, false, List.of());
  }

  static Parameter number(String name) {
    return new Parameter(name, Takes.NUMBER, false, false, List.of());
  }

  static Parameter moment(String name) {
    return new Parameter(name, Takes.MOMENT, false, false, List.of());
  }

  static Parameter choice(String name, List<String> choices) {
    return new Parameter(name, Takes.TEXT, true, false, choices);
  }

  Parameter asLiteral() {
    return new Parameter(name, takes, true, optional, choices);
  }

  Parameter asOptional() {
    return new Parameter(name, takes, literal, true, choices);
  }
}
