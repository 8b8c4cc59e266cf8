package org.sluice.engine.pipeline;

import java.util.List;
import org.sluice.engine.eval.Lineage;
import org.sluice.engine.function.Functions;
import org.sluice.engine.plan.Job;
import org.sluice.engine.read.Reading;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.section.Observer;
import org.sluice.engine.source.Location;

/**
 * What a pipeline runs with.
 *
 * @param sources for each input section, in script order
 * @param observer any but {@link Observer#NONE} also keeps each step in its place in the script
 */
public record Setup(
    Job job,
    List<List<Location>> sources,
    Reading reading,
    Resources resources,
    Observer observer,
    Lineage lineage) {
  public Setup(
      Job job,
      List<List<Location>> sources,
      Reading reading,
      Resources resources,
      Observer observer) {
    this(job, sources, reading, resources, observer, Functions.lineageOf(job));
  }
}
