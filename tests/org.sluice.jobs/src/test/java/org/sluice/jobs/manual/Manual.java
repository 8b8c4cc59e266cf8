package org.sluice.jobs.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The scripts in the README and the docs. */
final class Manual {
  private static final Path ROOT = Path.of("../..");
  private static final Pattern SCRIPT = Pattern.compile("(?ms)^ *```scl\n(.*?)^ *```");

  private Manual() {}

  /** Each under its page and its number there, such as {@code joins 1}. */
  static Map<String, String> scripts() throws IOException {
    var scripts = new TreeMap<String, String>();
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      for (Path page :
          Stream.concat(Stream.of(ROOT.resolve("README.md")), docs)
              .filter(Files::isRegularFile)
              .toList()) {
        String name = page.getFileName().toString().replace(".md", "");
        Matcher found = SCRIPT.matcher(Files.readString(page));
        for (int number = 1; found.find(); number++) {
          scripts.put(name + " " + number, found.group(1));
        }
      }
    }
    return scripts;
  }
}
