package org.sluice.design.dataclass;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the lists of words that come with the product. */
final class WordLists {
  private WordLists() {}

  /** The words under each {@code [heading]} of one of this package's files. */
  static Map<String, List<String>> sections(String file) {
    var sections = new HashMap<String, List<String>>();
    List<String> words = new ArrayList<>();
    for (String line : lines(WordLists.class, file)) {
      if (line.startsWith("[")) {
        words = new ArrayList<>();
        sections.put(line.substring(1, line.indexOf(']')), words);
      } else if (!line.isBlank() && !line.startsWith("#")) {
        words.addAll(List.of(line.split(" ")));
      }
    }
    return sections;
  }

  /** The lines of a file that lies beside a class. */
  static List<String> lines(Class<?> owner, String file) {
    try (InputStream in = requireNonNull(owner.getResourceAsStream(file), file)) {
      return new String(in.readAllBytes(), UTF_8).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
