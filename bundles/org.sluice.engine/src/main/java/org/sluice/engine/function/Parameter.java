package org.sluice.engine.function;

import java.util.List;
import org.sluice.engine.plan.Secret;

/**
 * A parameter of a function.
 *
 * @param literal whether the argument must be written in the script
 * @param choices the words that it may be, in any letter case; empty for any value
 * @param suggestions what an editor may offer for it, beside any other value
 */
public record Parameter(
    String name,
    Takes takes,
    boolean literal,
    boolean optional,
    List<String> choices,
    List<String> suggestions) {
  public Parameter {
    choices = List.copyOf(choices);
    suggestions = List.copyOf(suggestions);
  }

  /** The values that a parameter accepts. */
  public enum Takes {
    /** Any value, by its spelling. */
    TEXT,
    /** A number, or text that is read as one. */
    NUMBER,
    /** A date or time, or text that is read as one. */
    MOMENT,
    /** A key, which is the last parameter, and is kept apart from the call's arguments. */
    KEY
  }

  static Parameter text(String name) {
    return new Parameter(name, Takes.TEXT, false, false, List.of(), List.of());
  }

  static Parameter number(String name) {
    return new Parameter(name, Takes.NUMBER, false, false, List.of(), List.of());
  }

  static Parameter moment(String name) {
    return new Parameter(name, Takes.MOMENT, false, false, List.of(), List.of());
  }

  static Parameter choice(String name, List<String> choices) {
    return new Parameter(name, Takes.TEXT, true, false, choices, List.of());
  }

  static Parameter key() {
    return new Parameter(
        "key", Takes.KEY, true, true, List.of(), List.of(Secret.VARIABLE, Secret.FILE));
  }

  Parameter suggesting(List<String> words) {
    return new Parameter(name, takes, literal, optional, choices, words);
  }

  Parameter asLiteral() {
    return new Parameter(name, takes, true, optional, choices, suggestions);
  }

  Parameter asOptional() {
    return new Parameter(name, takes, literal, true, choices, suggestions);
  }
}
