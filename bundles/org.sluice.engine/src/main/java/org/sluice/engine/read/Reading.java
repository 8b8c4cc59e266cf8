package org.sluice.engine.read;

import java.util.function.Consumer;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.work.Crew;

/** What all the inputs of a run are read with. */
public record Reading(
    Crew crew, Limits limits, Sample sample, SharedHeader header, Consumer<String> notes) {}
