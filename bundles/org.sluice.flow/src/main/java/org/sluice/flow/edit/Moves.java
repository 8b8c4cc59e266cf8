package org.sluice.flow.edit;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;

/**
 * Files and folders that have moved at one time.
 *
 * @param places the new absolute path for each old one; a folder stands for all that it holds
 */
public record Moves(Map<Path, Path> places) {
  public Moves {
    places = Map.copyOf(places);
  }

  /** Where something is now that was at this path. */
  public Path after(Path path) {
    return mapped(path, Map.Entry::getKey, Map.Entry::getValue);
  }

  /** Where something was that is at this path now. */
  public Path before(Path path) {
    return mapped(path, Map.Entry::getValue, Map.Entry::getKey);
  }

  private Path mapped(
      Path path,
      Function<Map.Entry<Path, Path>, Path> from,
      Function<Map.Entry<Path, Path>, Path> to) {
    return places.entrySet().stream()
        .filter(move -> path.startsWith(from.apply(move)))
        .findFirst()
        .map(move -> to.apply(move).resolve(from.apply(move).relativize(path)))
        .orElse(path);
  }
}
