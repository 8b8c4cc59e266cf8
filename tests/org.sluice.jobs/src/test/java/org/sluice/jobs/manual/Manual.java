package org.sluice.jobs.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README and the docs. */
final class Manual {
  static final Path ROOT = Path.of("../..");
  static final Path README = ROOT.resolve("README.md");

  private Manual() {}

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      return Stream.concat(Stream.of(README), docs.filter(Files::isRegularFile)).toList();
    }
  }

  /** The blocks of a page that are fenced as this language. */
  static List<String> blocks(Path page, String language) throws IOException {
    return Pattern.compile("(?ms)^ *```" + language + "\n(.*?)^ *```")
        .matcher(Files.readString(page))
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  /** Each under its page and its number there, such as {@code joins 1}. */
  static Map<String, String> scripts() throws IOException {
    var scripts = new TreeMap<String, String>();
    for (Path page : pages()) {
      String name = page.getFileName().toString().replace(".md", "");
      List<String> blocks = blocks(page, "scl");
      for (int i = 0; i < blocks.size(); i++) {
        scripts.put(name + " " + (i + 1), blocks.get(i));
      }
    }
    return scripts;
  }
}
