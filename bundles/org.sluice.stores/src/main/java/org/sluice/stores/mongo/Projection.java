package org.sluice.stores.mongo;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.bson.BsonDocument;
import org.bson.BsonInt32;
import org.sluice.stores.path.DocumentPath;

/** Asks a server for some paths of each document. */
final class Projection {
  private Projection() {}

  /**
   * A projection that may give more. Taking a document apart costs the server more than sending it,
   * so one of which nearly nothing would be left out is asked for whole.
   */
  static BsonDocument quickest(List<DocumentPath> paths, DocumentSample sample) {
    var wanted = new HashSet<>(paths);
    wanted.add(DocumentSample.ID);
    var thinned = new HashSet<DocumentPath>();
    sample.values().stream()
        .filter(path -> !wanted.contains(path))
        .flatMap(DocumentPath::starts)
        .forEach(thinned::add);
    return of(
        paths.stream()
            .map(
                path ->
                    path.starts()
                        .filter(start -> !thinned.contains(start))
                        .findFirst()
                        .orElse(path))
            .toList());
  }

  static BsonDocument of(List<DocumentPath> paths) {
    Set<DocumentPath> parts =
        paths.stream()
            .map(Projection::projectable)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    var projection = new BsonDocument();
    if (parts.contains(DocumentPath.ROOT)) {
      return projection;
    }
    if (parts.stream().noneMatch(part -> part.startsWith(DocumentSample.ID))) {
      // With nothing else to include, leaving it out would ask for all the rest.
      projection.put("_id", new BsonInt32(parts.isEmpty() ? 1 : 0));
    }
    for (DocumentPath part : parts) {
      if (part.starts().filter(parts::contains).count() == 1) {
        projection.put(part.toString(), new BsonInt32(1));
      }
    }
    return projection;
  }

  /** A path up to the first step that a projection would misread, such as an array's index. */
  private static DocumentPath projectable(DocumentPath path) {
    return new DocumentPath(
        path.steps().stream()
            .takeWhile(
                step ->
                    step.matches("[^.$][^.]*") && DocumentPath.index(step) == DocumentPath.NO_INDEX)
            .toList());
  }
}
