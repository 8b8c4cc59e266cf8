package org.sluice.ui.run;

import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Variables as a text field holds them, with one {@code NAME=value} on each line. */
public record VariableLines(String text) {
  private static final Pattern VARIABLE = Pattern.compile("\\s*(\\w+)\\s*=(.*)");

  public static VariableLines of(Map<String, String> variables) {
    return new VariableLines(
        variables.entrySet().stream()
            .map(variable -> variable.getKey() + "=" + variable.getValue())
            .collect(Collectors.joining(System.lineSeparator())));
  }

  /** Those of the lines that are right. */
  public SortedMap<String, String> variables() {
    SortedMap<String, String> defined = new TreeMap<>();
    text.lines()
        .map(VARIABLE::matcher)
        .filter(Matcher::matches)
        .forEach(match -> defined.put(match.group(1), match.group(2)));
    return defined;
  }

  /** Says what must be changed. */
  public Optional<String> problem() {
    return text.lines()
        .filter(line -> !line.isBlank() && !VARIABLE.matcher(line).matches())
        .findFirst()
        .map(line -> "Write \"" + line + "\" as NAME=value.")
        .or(
            () ->
                variables().entrySet().stream()
                    .filter(variable -> variable.getValue().isEmpty())
                    .findFirst()
                    .map(variable -> "Give the variable " + variable.getKey() + " a value."));
  }
}
