package org.sluice.jobs.flow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sluice.flow.edit.Task;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.run.FlowPlan;
import org.sluice.flow.run.PlannedStep;

/** Users have files like these samples, so a sample is never changed to make a test pass. */
class StoredFlowTest {
  @Test
  void everyPartOfTheFirstFormatOpens() throws Exception {
    Path sample = Path.of("../stored/format-1.flow");
    Batch batch = FlowFile.read(sample);

    var alarm =
        new PlannedStep(
            "command", "echo \"failed\"", new Task.Command("echo \"failed\"\ndate"), null);
    var undo = new PlannedStep("undo", "undo.sql", new Task.Sql("undo.sql", "copy"), null);
    List<PlannedStep> steps =
        List.of(
            new PlannedStep(
                "guard", "Any new column?", new Task.Sql("../sql/guard.sql", "shop"), alarm),
            new PlannedStep(
                "orders", "café orders.scl", new Task.Script("jobs/café orders.scl"), undo),
            new PlannedStep("totals", "totals.scl", new Task.Script("totals.scl"), null));
    assertThat(FlowPlan.of(batch, sample))
        .isEqualTo(new FlowPlan(sample, steps, List.of("shop"), true, List.of()));
    assertThat(FlowFile.FORMAT.content(batch, "copy"))
        .asString(UTF_8)
        .isEqualToNormalizingNewlines(Files.readString(sample));
  }
}
