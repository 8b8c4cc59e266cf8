package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.custom.StyledText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.ui.tests.driver.Console;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

class RunTest {
  private static final String SORT_BY_QUANTITY =
      """
      /INFILE="my stock.txt"
          /FIELD=(item, POSITION=1, SEPARATOR=",")
          /FIELD=(quantity, POSITION=2, SEPARATOR=",", NUMERIC)
      /SORT /KEY=quantity
      /OUTFILE=sorted.txt
      """;

  @RegisterExtension final Workbench workbench = new Workbench();

  @Test
  void theWelcomePageRunsAnExampleWithOneClick() {
    User.choose("Help", "Welcome");
    User.click("Run an example");

    Editor.awaitActive("PatientInfoProtect.scl");
    Console.awaitTitle("PatientInfoProtect.scl: done");
    Console.clickLink("PatientInfoProtected.tsv");
    Ui.awaitText("************", Editor.awaitActive("PatientInfoProtected.tsv")::text);
  }

  @Test
  void showsTheSummaryAndTheNewTarget() throws Exception {
    workbench.write("my stock.txt", "nut,10\nbolt,9\n");
    run(SORT_BY_QUANTITY);

    Console.awaitText("2 received, 0 filtered, 0 rejected, 2 written");
    assertFalse(Ui.read(Console::text).contains("progress:"));
    Ui.await("the target in the project", () -> workbench.project().getFile("sorted.txt").exists());
    assertEquals(List.of("bolt,9", "nut,10"), workbench.read("sorted.txt").lines().toList());
  }

  @Test
  void savesTheScriptAndShowsStandardOutput() throws Exception {
    workbench.write("my stock.txt", "nut,10\nschräubchen,9\n");
    Editor.open(workbench.write("job.scl", SORT_BY_QUANTITY)).select("sorted.txt");
    User.type("stdout");
    User.press("M1+R");

    Console.awaitText("schräubchen,9");
  }

  @Test
  void savesIncludedFilesButNoOthers() throws Exception {
    workbench.write("in.txt", "a\n");
    Editor.open(workbench.write("other.scl", "# saved")).select("saved");
    User.type("experiment");
    Editor.open(workbench.write("target.ddf", "/OUTFILE=old.txt")).select("old");
    User.type("new");
    run("/INFILE=in.txt /SPECIFICATION=target.ddf");

    Console.awaitTitle("job.scl: done");
    assertEquals(List.of("a"), workbench.read("new.txt").lines().toList());
    assertEquals("# saved", workbench.read("other.scl"));
  }

  @Test
  void refusesToRunAJobTwiceAtOnce() throws Exception {
    run("/INFILE=stdin /REPORT /OUTFILE=out.txt");
    Console.awaitTitle("job.scl");
    User.choose("Run", "Run");

    Ui.awaitText("job.scl is already running", Widgets::words);
    User.click("OK");
  }

  @Test
  void aFailedRunLinksToTheBadLine() throws Exception {
    workbench.write("my stock.txt", "nut,10\nbolt,many\nnail,3\n");
    run(SORT_BY_QUANTITY);

    Console.awaitTitle("job.scl: failed");
    Console.clickLink("my stock.txt:2");
    Ui.awaitEqual("bolt,many", Editor.awaitActive("my stock.txt")::selection);
  }

  @Test
  void aBadLineOfALargeFileOpensAsAnExcerpt() throws Exception {
    workbench.write("my stock.txt", "a rather long name,1\n".repeat(1_000_000) + "bolt,many\n");
    run(SORT_BY_QUANTITY);

    Console.clickLink("my stock.txt:1000001");
    Ui.awaitText("lines 999,998 to 1,000,001", Widgets::words);
    assertEquals(
        List.of("bolt,many"),
        Ui.read(
            () ->
                Widgets.visible(StyledText.class)
                    .map(StyledText::getSelectionText)
                    .filter(selected -> !selected.isEmpty())
                    .toList()));
  }

  @Test
  void aScriptErrorLinksToItsLine() throws Exception {
    run(SORT_BY_QUANTITY.replace("KEY=quantity", "KEY=price"));

    Console.clickLink("job.scl:4");
    Ui.awaitEqual("/SORT /KEY=price", Editor.awaitActive("job.scl")::selection);
  }

  @Test
  void aStoppedRunLeavesItsTargetAlone() throws Exception {
    workbench.write("kept.txt", "old\n");
    // Standard input stays open, so the job cannot end by itself.
    run("/INFILE=stdin /REPORT /OUTFILE=kept.txt");
    Ui.await("the job to start its new target", () -> filesOnDisk().size() > 2);

    User.choose("Run", "Stop");

    Console.awaitTitle("job.scl: stopped");
    assertEquals("old\n", workbench.read("kept.txt"));
    assertEquals(List.of("job.scl", "kept.txt"), filesOnDisk());
  }

  @Test
  void asksForAMissingVariableAndPassesIt() throws Exception {
    workbench.write("north & south.txt", "b\na\n");
    Editor.open(workbench.write("job.scl", "/INFILE=${REGION}.txt /OUTFILE=out.txt"));

    User.choose("Run", "Run");
    Ui.awaitText("Give the variable REGION a value.", Widgets::words);
    User.fill("Variables, one NAME=value on each line:", "REGION");
    Ui.awaitText("Write \"REGION\" as NAME=value.", Widgets::words);
    User.fill("Variables, one NAME=value on each line:", "REGION=north & south");
    User.click("Run");

    Console.awaitTitle("job.scl: done");
    assertEquals(List.of("a", "b"), workbench.read("out.txt").lines().toList());
  }

  @Test
  void runsOnSparkWithTheMasterAndPropertiesOfItsConfiguration() throws Exception {
    assumeTrue(Boolean.getBoolean("sluice.spark"), "needs a build with -Dspark");
    String properties = "Spark's properties, one on each line, such as spark.executor.memory=8g:";
    workbench.write("my stock.txt", "nut,10\nbolt,9\n");
    Editor.open(workbench.write("job.scl", SORT_BY_QUANTITY));
    User.choose("Run", "Run Configurations...");
    User.clickTab("Spark");
    User.tick("Run on Apache Spark");
    User.fill("Master:", "big machine");
    Ui.awaitText("Give the master as local[*], spark://HOST:7077", Widgets::words);
    User.fill("Master:", "local[2]");
    User.fill(properties, "memory=8g");
    Ui.awaitText("Write \"memory=8g\" as spark.NAME=value.", Widgets::words);
    User.fill(properties, "spark.eventLog.enabled=true\nspark.eventLog.dir=.");
    Screenshot.take("run-on-spark");
    User.click("Run");

    Console.awaitTitle("job.scl: done");
    Console.awaitText("2 received, 0 filtered, 0 rejected, 2 written");
    assertEquals(List.of("bolt,9", "nut,10"), workbench.read("sorted.txt").lines().toList());
    assertTrue(filesOnDisk().stream().anyMatch(name -> name.startsWith("eventlog_v2_local-")));

    User.choose("Run", "Run Configurations...");
    User.clickTab("Spark");
    Ui.awaitEqual("local[2]", () -> Widgets.value("Master:"));
    User.click("Close");
  }

  private void run(String script) throws Exception {
    Editor.open(workbench.write("job.scl", script));
    User.choose("Run", "Run");
  }

  private List<String> filesOnDisk() throws Exception {
    try (Stream<Path> files = Files.list(workbench.path(""))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> !List.of(".project", ".settings").contains(name))
          .sorted()
          .toList();
    }
  }
}
