package org.sluice.design.dataclass;

import static java.util.stream.Collectors.toUnmodifiableSet;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.function.Regexes;

/** Reads a project's classes: on each line a name, a kind of rule, and that rule's text. */
final class ClassFile {
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final long LARGEST = 32L << 20;

  private ClassFile() {}

  static List<ProjectRule> read(Path file) {
    var rules = new ArrayList<ProjectRule>();
    List<String> lines = lines(file, "");
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).strip();
      if (!line.isEmpty() && !line.startsWith("#")) {
        rules.add(rule(line.split("\\s+", 3), file, file + ":" + (i + 1) + ": "));
      }
    }
    return rules;
  }

  private static ProjectRule rule(String[] parts, Path file, String place) {
    if (parts.length < 3 || !parts[0].matches("[A-Za-z]\\w*")) {
      throw new JobFailure(
          place + "expected a class, a kind and its text, as in: BADGE pattern E[0-9]{6}");
    }
    DataClass dataClass = named(parts[0].toUpperCase(Locale.ROOT));
    String text = parts[2];
    try {
      return switch (parts[1].toLowerCase(Locale.ROOT)) {
        case "pattern" ->
            new ProjectRule.ByPattern(
                dataClass,
                Regexes.compile(text, 0),
                Pattern.compile("(?:^|[^\\pL\\pN])(?:" + text + ")(?:$|[^\\pL\\pN])"));
        case "set" -> new ProjectRule.BySet(dataClass, keys(file.resolveSibling(text), place));
        case "column" ->
            new ProjectRule.ByColumn(dataClass, Regexes.compile(text, Pattern.CASE_INSENSITIVE));
        default ->
            throw new JobFailure(
                place + "unknown kind " + parts[1] + "; write pattern, set or column");
      };
    } catch (PatternSyntaxException fault) {
      throw new JobFailure(place + "bad pattern: " + fault.getDescription());
    } catch (InvalidPathException _) {
      throw new JobFailure(place + "the set's name is not a path");
    }
  }

  private static DataClass named(String name) {
    return Stream.<DataClass>of(StandardClass.values())
        .filter(standard -> standard.name().equals(name))
        .findFirst()
        .orElse(new DataClass.Custom(name));
  }

  private static Set<String> keys(Path set, String place) {
    return lines(set, place).stream()
        .map(line -> line.split("\t", 2)[0].strip().toLowerCase(Locale.ROOT))
        .collect(toUnmodifiableSet());
  }

  private static List<String> lines(Path file, String place) {
    try {
      if (Files.size(file) > LARGEST) {
        throw new JobFailure(place + file + " is larger than 32 MiB");
      }
      return Files.readString(file).replace(BYTE_ORDER_MARK, "").lines().toList();
    } catch (CharacterCodingException _) {
      throw new JobFailure(place + file + " is not UTF-8; save it as that");
    } catch (IOException e) {
      throw JobFailure.of(place + file, "read", e);
    }
  }
}
