package org.sluice.engine.source;

import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.sluice.engine.failure.JobFailure;

/**
 * The numbered files of a folder target, read end to end. Read one by one, all but the first would
 * lack the header.
 */
public final class Parts extends InputStream {
  private static final Pattern NAME = Pattern.compile("part-\\d{6}(\\..*)?");

  private final Volume volume;
  private final String folder;
  private final Iterator<Volume.Entry> parts;
  private InputStream part = nullInputStream();
  private long leftInPart;

  private Parts(Volume volume, String folder, List<Volume.Entry> parts) {
    this.volume = volume;
    this.folder = folder;
    this.parts = parts.iterator();
  }

  /** The name of a part, without its extension. */
  public static String name(int number) {
    return String.format(Locale.ROOT, "part-%06d", number);
  }

  /** A file or, if the name ends in a slash, a folder of parts. It must be there. */
  public static ByteSource orFile(Volume volume, String name) {
    List<Volume.Entry> parts = name.endsWith("/") ? list(volume, name) : List.of();
    if (parts.isEmpty() || !parts.stream().allMatch(part -> NAME.matcher(part.name()).matches())) {
      return volume.file(name);
    }
    for (int i = 0; i < parts.size(); i++) {
      if (!parts.get(i).name().startsWith(name(i))) {
        throw new JobFailure(name + ": cannot read: " + name(i) + " is missing");
      }
    }
    long size = parts.stream().mapToLong(Volume.Entry::size).sum();
    return new ByteSource(name, size, () -> new Parts(volume, name, parts));
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    while (leftInPart == 0) {
      if (!parts.hasNext()) {
        return -1;
      }
      open(parts.next());
    }
    int read = part.read(buffer, offset, (int) Math.min(length, leftInPart));
    if (read < 0) {
      throw new IOException("a part became shorter while it was being read");
    }
    leftInPart -= read;
    return read;
  }

  /** It opens no part that it passes whole. */
  @Override
  public long skip(long count) throws IOException {
    long skipped = 0;
    while (leftInPart == 0 && parts.hasNext()) {
      Volume.Entry next = parts.next();
      if (next.size() <= count - skipped) {
        skipped += next.size();
      } else {
        open(next);
      }
    }
    long within = Math.clamp(count - skipped, 0, leftInPart);
    part.skipNBytes(within);
    leftInPart -= within;
    return skipped + within;
  }

  @Override
  public void close() throws IOException {
    part.close();
  }

  private void open(Volume.Entry next) throws IOException {
    part.close();
    part = volume.open(folder + next.name());
    leftInPart = next.size();
  }

  /** As in Hadoop, names that start with a dot or an underscore hold no data. */
  private static List<Volume.Entry> list(Volume volume, String folder) {
    try {
      return volume.list(folder, "*").stream()
          .filter(entry -> !entry.name().startsWith(".") && !entry.name().startsWith("_"))
          .sorted(Comparator.comparing(Volume.Entry::name))
          .toList();
    } catch (IOException e) {
      throw JobFailure.of(folder, "list", e);
    }
  }
}
