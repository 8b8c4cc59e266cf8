package org.sluice.engine.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.StoreKind;

/** Turns an input's paths into sources, so that a missing file shows before anything is written. */
public final class Sources {
  private Sources() {}

  public static List<Location> of(Input input, Volumes volumes, InputStream standardInput) {
    var locations = new ArrayList<Location>();
    for (Address address : input.addresses()) {
      if (input.store() == StoreKind.RANDOM) {
        locations.add(new Location(address, null));
      } else {
        locations.addAll(of(address, volumes, standardInput));
      }
    }
    return locations;
  }

  /** At least one. */
  public static List<Location> of(Address address, Volumes volumes, InputStream standardInput) {
    if (address instanceof Address.Table) {
      return List.of(new Location(address, null));
    }
    if (address.name().equalsIgnoreCase(Input.STANDARD_INPUT)) {
      var pipe = new ByteSource(Input.STANDARD_INPUT, ByteSource.STREAM, () -> standardInput);
      return List.of(new Location(address, pipe));
    }
    var files = new ArrayList<Location>();
    Volume volume = volumes.of(address.name());
    for (String name : names(address.name(), volume)) {
      files.add(new Location(address, Parts.orFile(volume, name)));
    }
    return files;
  }

  /** The file that a script's path names. */
  public static Path resolve(Path directory, String name) {
    try {
      return directory.resolve(name);
    } catch (InvalidPathException e) {
      throw new JobFailure(name + ": not a usable file name: " + e.getReason());
    }
  }

  /** Whether a file or a folder of parts is compressed, which its name tells. */
  public static boolean isGzip(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return lower.endsWith(".gz") || lower.endsWith(".gz/");
  }

  /** One file, which must be there. */
  public static ByteSource file(String name, Path directory) {
    Path path = resolve(directory, name);
    try {
      BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
      if (attributes.isDirectory()) {
        throw notAFile(name);
      }
      if (!Files.isReadable(path)) {
        throw new AccessDeniedException(name);
      }
      return attributes.isRegularFile()
          ? new ByteSource(name, attributes.size(), () -> WholeFile.open(path))
          : new ByteSource(name, ByteSource.STREAM, () -> Files.newInputStream(path));
    } catch (IOException e) {
      throw JobFailure.of(name, "read", e);
    }
  }

  public static JobFailure notAFile(String folder) {
    return new JobFailure(
        folder
            + ": cannot read: it is a folder; name its files with /*, or a target's parts with /");
  }

  private static List<String> names(String path, Volume volume) {
    if (!hasWildcard(path)) {
      return List.of(path);
    }
    List<String> names = List.of("");
    String[] parts = path.split("/", -1);
    for (int i = 0; i < parts.length; i++) {
      boolean folder = i < parts.length - 1;
      var longer = new ArrayList<String>();
      for (String start : names) {
        for (String match : matches(volume, start, parts[i], folder)) {
          longer.add(start + match + (folder ? "/" : ""));
        }
      }
      names = longer;
    }
    if (names.isEmpty()) {
      throw new JobFailure(path + ": cannot read: no file matches");
    }
    return names;
  }

  /** As in a shell, a wildcard does not match the dot that starts a hidden name. */
  private static Collection<String> matches(
      Volume volume, String folder, String part, boolean folders) {
    var names = new TreeSet<String>();
    try {
      if (!hasWildcard(part)) {
        return folders || volume.exists(folder + part) ? List.of(part) : List.of();
      }
      String glob = part.replaceAll("[\\[\\]{}]", "\\\\$0");
      for (Volume.Entry entry : volume.list(folder, glob)) {
        if (entry.isFolder() == folders
            && (!entry.name().startsWith(".") || part.startsWith("."))) {
          names.add(entry.name());
        }
      }
    } catch (IOException e) {
      throw JobFailure.of(folder.isEmpty() ? "." : folder, "list", e);
    }
    return names;
  }

  public static boolean hasWildcard(String path) {
    return path.contains("*") || path.contains("?");
  }
}
