package org.sluice.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** A folder that cases can take for the clone, and whose launcher sends every run to Spark. */
record StandIn(Path folder) {
  static StandIn create(Path folder) throws IOException {
    Files.createDirectory(folder);
    Path script = Files.copy(Path.of("src/test/resources/stand-in.py"), folder.resolve("sluice"));
    assertThat(script.toFile().setExecutable(true)).isTrue();
    Files.copy(
        Product.ROOT.resolve("sortcl"),
        folder.resolve("sortcl"),
        StandardCopyOption.COPY_ATTRIBUTES);
    Files.createSymbolicLink(folder.resolve("real-sluice"), Product.LAUNCHER);
    for (String name : List.of("examples", "tests", "docs")) {
      Files.createSymbolicLink(folder.resolve(name), Product.ROOT.resolve(name));
    }
    return new StandIn(folder);
  }

  Path launcher() {
    return folder.resolve("sluice");
  }

  /** Starts a {@link ResidentDriver} for all runs, with the launcher's jars and options. */
  Process startResident() throws IOException, URISyntaxException {
    URL testClasses = ResidentDriver.class.getProtectionDomain().getCodeSource().getLocation();
    ProcessBuilder java =
        Product.process(
            folder,
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "@" + Product.ROOT.resolve("bundles/org.sluice.cli/jvm.options"),
            "@" + Product.ROOT.resolve("releng/launcher/spark.options"),
            "-Dspark.local.dir=" + folder,
            "-Dsluice.home=" + Product.ROOT,
            "-cp",
            String.join(
                File.pathSeparator,
                Spark.HOME + "/jars/*",
                Spark.JAR.toString(),
                Path.of(testClasses.toURI()).toString()));
    java.command().addAll(ResidentDriver.JVM_OPTIONS);
    java.command().addAll(List.of(ResidentDriver.class.getName(), "socket"));
    java.environment().put("LC_ALL", "C.UTF-8");
    java.redirectInput(new File("/dev/null"));
    Process resident = java.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    assertThat(resident.inputReader().readLine()).isEqualTo("listening");
    return resident;
  }
}
