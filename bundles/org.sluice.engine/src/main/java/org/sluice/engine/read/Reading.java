package org.sluice.engine.read;

import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.plan.Job;
import org.sluice.engine.work.Crew;

/**
 * What all the inputs of a run are read with.
 *
 * @param outputCharsets those of all the job's outputs
 */
public record Reading(
    Crew crew,
    Limits limits,
    Sample sample,
    SharedHeader header,
    Set<Charset> outputCharsets,
    Consumer<String> notes) {
  public static Reading of(
      Job job, Crew crew, Limits limits, Sample sample, Consumer<String> notes) {
    var charsets = new HashSet<Charset>();
    job.outputs().forEach(output -> charsets.add(output.format().encoding()));
    return new Reading(crew, limits, sample, new SharedHeader(), charsets, notes);
  }

  /** Whether bytes of this charset go out in it again, so that any of them can pass. */
  boolean keepsBytesOf(Charset charset) {
    return outputCharsets.equals(Set.of(charset));
  }
}
