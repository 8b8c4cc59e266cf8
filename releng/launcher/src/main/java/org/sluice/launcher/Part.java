package org.sluice.launcher;

import java.util.List;
import java.util.Locale;

/** What a launcher can ask to have built. */
enum Part {
  COMMAND_LINE("command line", "current", "-Dheadless --projects=:org.sluice.cli"),
  WORKBENCH("workbench", "workbench", "--projects=:org.sluice.product,:org.sluice.cli"),
  SPARK("module for Spark", "spark", "-Dheadless -Dspark --projects=:org.sluice.cli.spark");

  final String title;

  /** The name of the file that carries the time of its last build. */
  final String stamp;

  private final String selection;

  Part(String title, String stamp, String selection) {
    this.title = title;
    this.stamp = stamp;
    this.selection = selection;
  }

  static Part named(String word) {
    return valueOf(word.toUpperCase(Locale.ROOT).replace('-', '_'));
  }

  /** The options with which Maven builds it. */
  List<String> selection() {
    return List.of(selection.split(" "));
  }
}
