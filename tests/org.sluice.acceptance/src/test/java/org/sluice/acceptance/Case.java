package org.sluice.acceptance;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A named series of steps, in the format that {@code tests/cases/README.md} describes. */
record Case(String name, List<Step> steps) {

  /** The cases in a folder of the clone. Each one's name starts with that of its file. */
  static List<Case> allIn(String folder) throws IOException {
    var cases = new ArrayList<Case>();
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(Product.ROOT.resolve(folder), "*.cases")) {
      for (Path file : files) {
        Arrays.stream(Files.readString(file).split("(?m)^=== "))
            .skip(1)
            .forEach(text -> cases.add(parse(file.getFileName() + ": " + text)));
      }
    }
    return cases;
  }

  /** {@code -Dcases=WORD} picks those with a word in their file or name. */
  static List<Case> chosenIn(String folder) throws IOException {
    String word = System.getProperty("cases", "");
    return allIn(folder).stream().filter(each -> each.name().contains(word)).toList();
  }

  /** Takes an empty folder, and the program that the case knows as {@code sluice}. */
  void perform(Path folder, Path launcher) throws Exception {
    Files.createDirectory(folder.resolve(".home"));
    try {
      for (Step step : steps) {
        step.perform(folder, launcher);
      }
    } catch (AssertionError e) {
      // Maven's summary shows only a test's number.
      throw new AssertionError(name + "\n" + e.getMessage(), e);
    }
  }

  @Override
  public String toString() {
    return name;
  }

  private static Case parse(String text) {
    String[] parts = text.replaceFirst("\n*\\z", "\n").split("(?m)^(?=--- |\\$ )");
    String name = parts[0].lines().findFirst().orElseThrow();
    List<Step> steps = Arrays.stream(parts).skip(1).map(Case::step).toList();
    if (steps.stream().noneMatch(Step.RunCommand.class::isInstance)) {
      throw new IllegalArgumentException("the case '" + name + "' runs no command");
    }
    return new Case(name, steps);
  }

  private static Step step(String text) {
    String[] headAndBody = text.split("\n", 2);
    String head = headAndBody[0];
    return head.startsWith("--- ")
        ? new Step.WriteFile(head.substring(4), unmark(headAndBody[1]))
        : command(head.substring(2), headAndBody[1]);
  }

  private static Step command(String command, String expectations) {
    int status = 0;
    var out = new StringBuilder();
    var said = new ArrayList<String>();
    var unsaid = new ArrayList<String>();
    for (String line : expectations.lines().toList()) {
      if (line.matches("\\[\\d+]")) {
        status = Integer.parseInt(line, 1, line.length() - 1, 10);
      } else if (line.startsWith("! ")) {
        said.add(line.substring(2));
      } else if (line.startsWith("~ ")) {
        unsaid.add(line.substring(2));
      } else {
        out.append(line).append('\n');
      }
    }
    return new Step.RunCommand(command, status, unmark(out.toString()), said, unsaid);
  }

  private static String unmark(String text) {
    return text.replace("<TAB>", "\t")
        .replace("<CR>", "\r")
        .replace("<SP>", " ")
        .replace("<BOM>", "\ufeff")
        .replace("<NOEOL>\n", "");
  }
}
