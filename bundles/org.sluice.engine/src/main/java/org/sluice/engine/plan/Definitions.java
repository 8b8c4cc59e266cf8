package org.sluice.engine.plan;

import java.util.ArrayList;
import java.util.List;

/**
 * What one section of a job computes.
 *
 * @param section such as "output 2"
 */
public record Definitions(String section, List<Field> fields, List<Filter> filters) {
  /** For each section, in script order. */
  public static List<Definitions> of(Job job) {
    var all = new ArrayList<Definitions>();
    for (int i = 0; i < job.inputs().size(); i++) {
      Input input = job.inputs().get(i);
      all.add(new Definitions("input " + (i + 1), input.fields(), input.filters()));
    }
    if (job.inrec() != null) {
      all.add(new Definitions("inrec", job.inrec().layout().fields(), job.inrec().filters()));
    }
    for (int i = 0; i < job.outputs().size(); i++) {
      Output output = job.outputs().get(i);
      all.add(new Definitions("output " + (i + 1), output.layout().fields(), output.filters()));
    }
    return all;
  }
}
