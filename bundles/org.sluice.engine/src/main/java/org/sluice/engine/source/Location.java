package org.sluice.engine.source;

import static java.util.Objects.requireNonNull;

import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Address;

/**
 * One of the files or tables that an address stands for.
 *
 * @param file null for a table, a collection and generated records
 */
public record Location(Address address, @Nullable ByteSource file) {
  public static Location of(ByteSource file) {
    return new Location(new Address.File(file.name()), file);
  }

  /** What messages call it. */
  public String name() {
    return file == null ? address.name() : file.name();
  }

  /** The bytes of what is known to be a file. */
  public ByteSource bytes() {
    return requireNonNull(file);
  }

  /** In bytes, or {@link ByteSource#STREAM} if that is not known. */
  public long size() {
    return file == null ? ByteSource.STREAM : file.size();
  }

  /** This location, adding the bytes that are read from it to a count. */
  public Location counted(LongConsumer count) {
    return file == null ? this : new Location(address, file.counted(count));
  }
}
