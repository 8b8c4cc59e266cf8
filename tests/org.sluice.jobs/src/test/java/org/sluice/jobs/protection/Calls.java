package org.sluice.jobs.protection;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.jobs.Jobs;

/** Applies expressions to a list of values, by default in a job that has a key. */
final class Calls {
  /** The key of NIST's samples for FF1 with AES-256. */
  static final String KEY_DIGITS =
      "2B7E151628AED2A6ABF7158809CF4F3CEF4359D8D580AA4F7F036D6F04FC6A94";

  static final String KEY = "hex:" + KEY_DIGITS;
  static final String FINGERPRINT = "e4e3a439d85afbc5";

  final Jobs jobs;
  private String statements = "";
  private String attributes = "";

  Calls(Path folder) {
    this(new Jobs(folder).variable("SLUICE_KEY", KEY));
  }

  private Calls(Jobs jobs) {
    this.jobs = jobs;
  }

  /** The folder stands in for the user's configuration, so that no real key is found. */
  static Calls withoutKey(Path folder) {
    return new Calls(new Jobs(folder).variable("XDG_CONFIG_HOME", folder.toString()));
  }

  /** The path of a file of the project. */
  static Path inProject(String path) {
    return Stream.iterate(Path.of("").toAbsolutePath(), Objects::nonNull, Path::getParent)
        .map(folder -> folder.resolve(path))
        .filter(Files::exists)
        .findFirst()
        .orElseThrow();
  }

  Calls under(String jobStatements) {
    statements = jobStatements;
    return this;
  }

  /** Gives the field {@code v} attributes, such as a type. */
  Calls typed(String fieldAttributes) {
    attributes = ", " + fieldAttributes;
    return this;
  }

  /** The expression's result for each value of {@code v}. Hex carries any character both ways. */
  List<String> of(String expression, List<String> values) {
    return jobs.run(prepared(expression, values)).stream()
        .map(line -> new String(HexFormat.of().parseHex(line), StandardCharsets.UTF_8))
        .toList();
  }

  List<String> of(String expression, String... values) {
    return of(expression, List.of(values));
  }

  String failure(String expression, String value) {
    return jobs.failure(prepared(expression, List.of(value)));
  }

  List<String> errors(String expression) {
    return jobs.errors(prepared(expression, List.of()));
  }

  private String prepared(String expression, List<String> values) {
    jobs.file(
        "in",
        values.stream()
            .map(
                value ->
                    '"' + HexFormat.of().formatHex(value.getBytes(StandardCharsets.UTF_8)) + "\"\n")
            .collect(Collectors.joining()));
    return """
        %s /INFILE=in /FIELD=(hex, SEP=",", FRAME='"') /FIELD=(v=decode_hex(hex)%s)
        /REPORT /OUTFILE=stdout /FIELD=(result=encode_hex(%s))
        """
        .formatted(statements, attributes, expression);
  }
}
