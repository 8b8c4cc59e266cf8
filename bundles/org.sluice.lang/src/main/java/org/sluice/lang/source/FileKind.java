package org.sluice.lang.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Tells jobs, fragments and flows apart by the names of their files. */
public final class FileKind {
  private static final List<String> JOB_EXTENSIONS = List.of(".scl", ".fcl", ".rcl", ".ncl");

  private FileKind() {}

  public static boolean isJob(Path file) {
    return JOB_EXTENSIONS.stream().anyMatch(extension -> endsWith(file, extension));
  }

  public static boolean isFragment(Path file) {
    return endsWith(file, ".ddf");
  }

  public static boolean isFlow(Path file) {
    return endsWith(file, ".flow");
  }

  private static boolean endsWith(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }
}
