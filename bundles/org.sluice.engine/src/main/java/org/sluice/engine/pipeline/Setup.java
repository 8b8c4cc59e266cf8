package org.sluice.engine.pipeline;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.Supplier;
import org.sluice.engine.plan.Job;
import org.sluice.engine.read.Reading;
import org.sluice.engine.section.Observer;
import org.sluice.engine.source.ByteSource;

/**
 * What a pipeline runs with.
 *
 * @param sources for each input section, in script order
 * @param sortMemory the bytes that the sorter may hold
 * @param startTime asked for only when needed, as the time zone takes a while to load
 * @param observer any but {@link Observer#NONE} also keeps each step in its place in the script
 */
public record Setup(
    Job job,
    List<List<ByteSource>> sources,
    Reading reading,
    long sortMemory,
    Path temp,
    Supplier<LocalDateTime> startTime,
    Observer observer) {}
