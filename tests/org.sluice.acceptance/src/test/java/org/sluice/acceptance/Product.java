package org.sluice.acceptance;

import java.nio.file.Path;
import java.util.Map;

/** The clone under test, and the surroundings in which its launcher starts. */
final class Product {
  /** Maven runs tests in their module's folder. */
  static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

  static final Path LAUNCHER = ROOT.resolve("sluice");

  private Product() {}

  /** A process that sees none of the user's settings, and uses the jar that Maven has built. */
  static ProcessBuilder process(Path folder, String... command) {
    var builder = new ProcessBuilder(command).directory(folder.toFile());
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> name.matches("(SLUICE|XDG|SPARK|HADOOP|YARN)_.*"));
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("HOME", folder.resolve(".home").toString());
    environment.put("SLUICE", LAUNCHER.toString());
    environment.put("SPARK_LOCAL_IP", "127.0.0.1");
    environment.put("SLUICE_NO_BUILD", "1");
    return builder;
  }

  /** Lets the launcher install the jar, so that no test sees its messages about that. */
  static void install() throws Exception {
    Outcome.of(process(ROOT, LAUNCHER.toString(), "--version")).assertStatus(0);
  }
}
