package org.sluice.design.rule;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.sluice.design.model.rules.Library;
import org.sluice.design.model.rules.RuleEntry;
import org.sluice.design.model.rules.RulesPackage;
import org.sluice.flow.file.ModelFile;
import org.sluice.flow.file.ModelFileException;

/** The rules of a {@code .rules} file, whose paths start at its folder. */
public record RuleLibrary(Path file, List<Rule> rules) {
  public static final String EXTENSION = "rules";

  /** The library that a project gets with its first rule. */
  public static final String USUAL_NAME = "library." + EXTENSION;

  /**
   * Raise the version with any addition to rules.ecore or to the functions that rules may call, and
   * keep a sample of each in tests/stored.
   */
  static final ModelFile<Library> FORMAT =
      new ModelFile<>(
          RulesPackage.Literals.LIBRARY, Library.class, "rule library", 1, RuleLibrary::damage);

  public RuleLibrary {
    rules = List.copyOf(rules);
  }

  /** A file that is missing or empty has no rules yet. */
  public static RuleLibrary read(Path file) throws ModelFileException {
    boolean blank =
        Files.notExists(file) || (Files.isRegularFile(file) && file.toFile().length() == 0);
    return new RuleLibrary(file, blank ? List.of() : RuleEntries.rules(FORMAT.read(file)));
  }

  /** Never replaces a file that is damaged, or of a newer format. */
  public void write() throws ModelFileException {
    FORMAT.write(RuleEntries.library(rules), file);
  }

  /** What {@link #write} writes. */
  public byte[] content() throws ModelFileException {
    return FORMAT.content(RuleEntries.library(rules), file.toString());
  }

  public Path folder() {
    return file.toAbsolutePath().resolveSibling("");
  }

  public List<String> names() {
    return rules.stream().map(Rule::name).toList();
  }

  /** With a further rule, whose paths start at that folder. */
  public RuleLibrary with(Rule rule, Path from) {
    return new RuleLibrary(
        file, Stream.concat(rules.stream(), Stream.of(rule.moved(from, folder()))).toList());
  }

  /** The rules as a job in that folder needs them. */
  public List<Rule> rulesFor(Path jobFolder) {
    return rules.stream().map(rule -> rule.moved(folder(), jobFolder)).toList();
  }

  private static Optional<String> damage(Library library) {
    var names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (RuleEntry entry : library.getRules()) {
      String name = entry.getName();
      Optional<String> damage =
          names.add(name) ? RuleEntries.damage(entry) : Optional.of("Its name is used twice.");
      if (damage.isPresent()) {
        return Optional.of("rule " + name + ": " + damage.get());
      }
    }
    return Optional.empty();
  }
}
