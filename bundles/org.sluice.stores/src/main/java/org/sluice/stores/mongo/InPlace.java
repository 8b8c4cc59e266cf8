package org.sluice.stores.mongo;

import com.mongodb.client.MongoCursor;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bson.RawBsonDocument;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Change;
import org.sluice.engine.store.TargetColumn;
import org.sluice.engine.store.WriteRequest;
import org.sluice.stores.path.DocumentPath;

/**
 * An output without a mode whose collection the job also reads.
 *
 * @param paths those of the section's columns
 */
record InPlace(KnownCollection target, WriteRequest section, List<DocumentPath> paths) {
  static boolean applies(KnownCollection target, WriteRequest section) {
    return section.output().change().mode() == Change.Mode.UNSTATED
        && sources(target, section).findAny().isPresent();
  }

  /** The column that is {@code _id}, if it is copied unchanged. */
  OptionalInt key() {
    int column = paths.indexOf(DocumentSample.ID);
    return column >= 0 && isUnchanged(column) ? OptionalInt.of(column) : OptionalInt.empty();
  }

  /** The columns that are not copies of themselves. */
  List<Integer> changed() {
    return IntStream.range(0, paths.size()).filter(column -> !isUnchanged(column)).boxed().toList();
  }

  /**
   * A misspelt path would leave the values unmasked if it is written, or wipe them if it is read.
   */
  void requireKnownPaths() {
    if (target.sample().isEmpty()) {
      return;
    }
    Stream.concat(
            changed().stream().map(paths::get),
            sources(target, section).flatMap(source -> source.paths().stream()))
        .distinct()
        .filter(path -> MongoSource.isAddressable(path) && !target.has(path))
        .findFirst()
        .ifPresent(
            path -> {
              throw new JobFailure(
                  target.name()
                      + ": cannot mask in place: no document has "
                      + BadValue.quote(path.toString())
                      + "; give the path with MDEF=, or state /UPDATE if that is meant");
            });
  }

  /** Without its key, the collection can only be replaced, and only if nothing is lost by that. */
  void requireNothingDropped() {
    if (!section.keepsEveryRecord()) {
      throw refusal("the job can drop documents");
    }
    if (paths.stream().noneMatch(path -> path.startsWith(DocumentSample.ID))) {
      throw refusal("the job drops \"_id\"");
    }
    Set<DocumentPath> kept =
        paths.stream().flatMap(DocumentPath::starts).collect(Collectors.toSet());

    target
        .deployment()
        .run(
            target.name(),
            "read",
            () -> {
              try (MongoCursor<RawBsonDocument> documents = target.documents().find().cursor()) {
                documents.forEachRemaining(
                    document ->
                        DocumentSample.walk(document, (path, _) -> requireKept(path, kept)));
              }
            });
  }

  private boolean requireKept(DocumentPath path, Set<DocumentPath> kept) {
    if (!kept.contains(path)) {
      throw refusal("the job drops " + BadValue.quote(path.toString()));
    }
    return true;
  }

  private JobFailure refusal(String cause) {
    return new JobFailure(
        target.name()
            + ": cannot replace the job's own source, as "
            + cause
            + "; copy _id unchanged to mask in place, or state /UPDATE=(keys) or /CREATE");
  }

  private boolean isUnchanged(int column) {
    List<TargetColumn.Origin> origins = section.columns().get(column).origins();
    return !origins.isEmpty()
        && origins.stream()
            .allMatch(
                origin ->
                    origin.source() instanceof MongoSource source
                        && isOf(target, source)
                        && source.paths().get(origin.column()).equals(paths.get(column)));
  }

  private static Stream<MongoSource> sources(KnownCollection target, WriteRequest section) {
    return section.sources().stream()
        .flatMap(
            source ->
                source instanceof MongoSource mongo && isOf(target, mongo)
                    ? Stream.of(mongo)
                    : Stream.empty());
  }

  private static boolean isOf(KnownCollection target, MongoSource source) {
    return source.collection().isSameAs(target);
  }
}
