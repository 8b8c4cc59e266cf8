package org.sluice.acceptance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A named series of steps, in the format that {@code tests/cases/README.md} describes. */
record Case(String name, List<Step> steps) {

  static List<Case> parseAll(String text) {
    return Arrays.stream(text.split("(?m)^=== ")).skip(1).map(Case::parse).toList();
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
