package org.sluice.design.protect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sluice.engine.failure.JobFailure;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.file.ModelFileException;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.Flowlet;
import org.sluice.flow.model.flow.SqlStep;
import org.sluice.stores.sql.copy.Aliases;
import org.sluice.stores.sql.copy.CopySteps;
import org.sluice.stores.sql.copy.Subset;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.TableShape;

/** The jobs, the SQL steps and the flow that carry out a plan. */
final class CopyFiles {
  static final String FLOW = "protect.flow";

  /** Starts each file that may be written over. */
  static final String NOTICE =
      "Written by sluice protect. To change it, edit " + PlanFile.NAME + " and run that again.";

  private final Map<String, String> files = new LinkedHashMap<>();
  private final Batch batch = Flows.batch("Protected copy");
  private final Flowlet flowlet = batch.getFlowlets().getFirst();

  CopyFiles(Source source, Plan plan) {
    Schema schema = source.schema();
    CopySteps steps = steps(schema, plan);
    Subset subset = plan.subset(schema);
    String target = plan.target().connection();
    var aliases = new Aliases(schema);
    batch.setExclusive(true);
    batch.getSnapshots().add(Flows.snapshot(plan.source().connection()));
    Flows.append(flowlet, sql("1-check.sql", plan.source().connection(), steps.check()))
        .setName("Check the source");
    Flows.append(flowlet, sql("2-prepare.sql", target, steps.prepare())).setName("Make new tables");
    for (TableShape table : schema.tables()) {
      if (subset.extent(table) != Subset.Extent.NONE && !table.stored().isEmpty()) {
        job(
            aliases.of(table.name()) + ".scl",
            new TableScript(source, plan, table).text(subset, steps));
      }
    }
    List<String> position = List.of("NAME", "PLACE");
    steps
        .positionsQuery()
        .ifPresent(
            query ->
                job(
                    "sequence-positions.scl",
                    TableScript.job(
                        plan,
                        "sequences",
                        List.of(query),
                        position,
                        steps.stagedPositions(),
                        position)));
    Flows.append(flowlet, sql("3-swap.sql", target, steps.swap())).setName("Swap the copy");
    Flows.onFailure(flowlet.getStart(), sql("discard.sql", target, steps.discard()))
        .setName("Discard the new tables");
    try {
      files.put(FLOW, new String(FlowFile.FORMAT.content(batch, FLOW), UTF_8));
    } catch (ModelFileException e) {
      throw new JobFailure(String.valueOf(e.getMessage()));
    }
  }

  static CopySteps steps(Schema schema, Plan plan) {
    return CopySteps.of(schema, plan.source().connection(), plan.target().schema());
  }

  /** Each one's text, by its name. */
  Map<String, String> texts() {
    return Collections.unmodifiableMap(files);
  }

  private SqlStep sql(String name, String connection, String text) {
    files.put(name, "-- " + NOTICE + "\n" + text);
    return Flows.sql(name, connection);
  }

  private void job(String name, String text) {
    files.put(name, "# " + NOTICE + "\n\n" + text);
    Flows.append(flowlet, Flows.job(name));
  }
}
