package org.sluice.ui.run;

import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Variables as a text field holds them, with one {@code NAME=value} on each line. */
public record VariableLines(String text, Kind kind) {
  /** What the names are those of. */
  public enum Kind {
    VARIABLE("variable", "NAME", "\\w+"),
    SPARK_PROPERTY("property", "spark.NAME", "spark\\.[^\\s=]+");

    private final String noun;
    private final String form;
    private final Pattern line;

    Kind(String noun, String form, String name) {
      this.noun = noun;
      this.form = form;
      this.line = Pattern.compile("\\s*(" + name + ")\\s*=(.*)");
    }
  }

  public VariableLines(String text) {
    this(text, Kind.VARIABLE);
  }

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
        .map(kind.line::matcher)
        .filter(Matcher::matches)
        .forEach(match -> defined.put(match.group(1), match.group(2)));
    return defined;
  }

  /** Says what must be changed. */
  public Optional<String> problem() {
    return text.lines()
        .filter(line -> !line.isBlank() && !kind.line.matcher(line).matches())
        .findFirst()
        .map(line -> "Write \"" + line + "\" as " + kind.form + "=value.")
        .or(
            () ->
                variables().entrySet().stream()
                    .filter(variable -> variable.getValue().isEmpty())
                    .findFirst()
                    .map(
                        variable ->
                            "Give the " + kind.noun + " " + variable.getKey() + " a value."));
  }
}
