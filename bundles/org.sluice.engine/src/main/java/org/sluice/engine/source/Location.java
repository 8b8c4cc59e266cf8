package org.sluice.engine.source;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.TextFormat;

/**
 * One of the files or tables that an address stands for.
 *
 * @param file null for a table, a collection and generated records
 * @param excerpt null if all of it is read
 */
public record Location(Address address, @Nullable ByteSource file, @Nullable Excerpt excerpt) {
  public Location(Address address, @Nullable ByteSource file) {
    this(address, file, null);
  }

  /** An input as it reads these: only the excerpts at a file's ends skip records. */
  public static Input skipsOf(Input input, List<Location> locations) {
    Excerpt excerpt = locations.isEmpty() ? null : locations.getFirst().excerpt;
    return excerpt == null
        ? input
        : input.withSkips(
            excerpt.stretch().isFirst() ? input.skip() : 0,
            excerpt.stretch().isLast() ? input.skipLast() : 0);
  }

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

  public Location only(Excerpt some) {
    return new Location(address, file, some);
  }

  /** Opens what is read of a file. */
  public OpenText text(TextFormat format) throws IOException {
    return excerpt == null ? OpenText.of(bytes(), format) : excerpt.open(bytes(), format);
  }

  /** The number of the first line of that text. */
  public long firstLine() {
    return excerpt == null ? 1 : excerpt.firstLine();
  }

  /** In bytes, or {@link ByteSource#STREAM} if that is not known. */
  public long size() {
    return file == null ? ByteSource.STREAM : file.size();
  }

  /** This location, adding the bytes that are read from it to a count. */
  public Location counted(LongConsumer count) {
    return file == null ? this : new Location(address, file.counted(count), excerpt);
  }
}
