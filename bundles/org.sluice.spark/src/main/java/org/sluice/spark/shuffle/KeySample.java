package org.sluice.spark.shuffle;

import java.io.Serializable;
import org.sluice.engine.work.Blob;

/**
 * A key that was picked from a piece.
 *
 * @param whole false if it is only the key's start
 * @param bytes those of the entries that it stands for
 */
public record KeySample(Blob key, boolean whole, long bytes) implements Serializable {}
