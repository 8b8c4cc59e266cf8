package org.sluice.stores.mongo;

import com.mongodb.client.MongoCollection;
import com.mongodb.client.MongoCursor;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.bson.BsonReader;
import org.bson.BsonType;
import org.bson.RawBsonDocument;
import org.sluice.engine.read.Sample;
import org.sluice.stores.path.DocumentPath;
import org.sluice.stores.path.Inventory;
import org.sluice.stores.path.PathCensus;

/** The paths and types in a collection's first documents, which stand in for a schema. */
final class DocumentSample {
  static final DocumentPath ID = DocumentPath.parse("_id");

  private static final Sample USUAL_EXTENT = new Sample(500, 4 << 20);
  private static final int NO_LIMIT = 0;
  private static final List<BsonType> WIDEST_FIRST =
      List.of(BsonType.DECIMAL128, BsonType.DOUBLE, BsonType.INT64, BsonType.INT32);

  private final PathCensus paths = new PathCensus();
  private final Map<DocumentPath, Set<BsonType>> types = new HashMap<>();
  private boolean whole;

  /** Takes a path and the type of what is there. */
  @FunctionalInterface
  interface Visitor {
    /** Says whether to look inside, if it is a document or an array. */
    boolean visit(DocumentPath path, BsonType type);
  }

  static DocumentSample of(MongoCollection<RawBsonDocument> collection) {
    return of(collection, USUAL_EXTENT);
  }

  static DocumentSample of(MongoCollection<RawBsonDocument> collection, Sample extent) {
    var sample = new DocumentSample();
    int limit = extent.lines() > Integer.MAX_VALUE ? NO_LIMIT : (int) extent.lines();
    long documents = 0;
    long bytes = 0;
    try (MongoCursor<RawBsonDocument> cursor = collection.find().limit(limit).cursor()) {
      for (; !extent.isFull(documents, bytes) && cursor.hasNext(); documents++) {
        RawBsonDocument document = cursor.next();
        bytes += document.getByteBuffer().remaining();
        walk(document, sample::add);
      }
    }
    sample.whole = !extent.isFull(documents, bytes);
    return sample;
  }

  Inventory inventory() {
    return paths.inventory("", whole);
  }

  /** Shows a visitor all that a document holds. */
  static void walk(RawBsonDocument document, Visitor visitor) {
    try (BsonReader reader = document.asBsonReader()) {
      walk(reader, DocumentPath.ROOT, false, visitor);
    }
  }

  /** A script's path, spelt as the documents spell it. */
  DocumentPath resolve(String path) {
    return DocumentPath.parse(path)
        .speltAsIn(Stream.concat(paths.all().stream(), Stream.of(ID)).toList());
  }

  boolean has(DocumentPath path) {
    return types.containsKey(path);
  }

  boolean isEmpty() {
    return types.isEmpty();
  }

  /** The paths that hold single values. */
  List<DocumentPath> values() {
    return paths.values();
  }

  /** The one type that the values at a path have, or the widest of several numbers; else NULL. */
  BsonType typeAt(DocumentPath path) {
    Set<BsonType> found = types.getOrDefault(path, Set.of());
    if (found.size() == 1) {
      return found.iterator().next();
    }
    return WIDEST_FIRST.stream()
        .filter(type -> found.contains(type) && WIDEST_FIRST.containsAll(found))
        .findFirst()
        .orElse(BsonType.NULL);
  }

  private boolean add(DocumentPath path, BsonType type) {
    if (DocumentPath.index(path.steps().getLast()) >= PathCensus.MOST_ELEMENTS
        && path.length() > 1) {
      paths.addLongArray(path.slice(0, path.length() - 1));
      return false;
    }
    Set<BsonType> found = types.computeIfAbsent(path, _ -> EnumSet.noneOf(BsonType.class));
    if (type != BsonType.NULL) {
      found.add(type);
    }
    if (type.isContainer()) {
      paths.addContainer(path);
    } else {
      paths.addValue(path, type == BsonType.NULL);
    }
    return true;
  }

  private static void walk(BsonReader reader, DocumentPath parent, boolean array, Visitor visitor) {
    if (array) {
      reader.readStartArray();
    } else {
      reader.readStartDocument();
    }
    for (int index = 0; reader.readBsonType() != BsonType.END_OF_DOCUMENT; index++) {
      BsonType type = reader.getCurrentBsonType();
      DocumentPath path = parent.then(array ? Integer.toString(index) : reader.readName());
      if (visitor.visit(path, type) && type.isContainer()) {
        walk(reader, path, type == BsonType.ARRAY, visitor);
      } else {
        reader.skipValue();
      }
    }
    if (array) {
      reader.readEndArray();
    } else {
      reader.readEndDocument();
    }
  }
}
