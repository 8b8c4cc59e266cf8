package org.sluice.acceptance;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a case is treated on Spark, and why, as {@code tests/cases/spark/scope.md} says. */
record Scope(Treatment treatment, String reason) {
  static final Scope USUAL = new Scope(Treatment.RESIDENT, "");

  private static final Pattern HEADING = Pattern.compile("## ([\\w ]+): (.+)");

  enum Treatment {
    RESIDENT,
    OWN_START,
    REFUSED,
    LEFT_OUT
  }

  /** By the names of cases, each after that of its file. */
  static Map<String, Scope> exceptions() throws IOException {
    var exceptions = new HashMap<String, Scope>();
    Scope current = USUAL;
    for (String line : Files.readAllLines(Product.ROOT.resolve("tests/cases/spark/scope.md"))) {
      Matcher heading = HEADING.matcher(line);
      if (heading.matches()) {
        String treatment = heading.group(1).toUpperCase(Locale.ROOT).replace(' ', '_');
        current = new Scope(Treatment.valueOf(treatment), heading.group(2));
      } else if (line.startsWith("- ")) {
        exceptions.put(line.substring(2), current);
      }
    }
    return exceptions;
  }
}
