package org.sluice.stores.mongo;

import static java.util.Objects.requireNonNull;

import com.mongodb.client.MongoIterable;
import com.mongodb.client.model.Aggregates;
import com.mongodb.client.model.DeleteManyModel;
import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Projections;
import com.mongodb.client.model.UpdateManyModel;
import com.mongodb.client.model.Updates;
import com.mongodb.client.model.WriteModel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.BsonInt32;
import org.bson.BsonNull;
import org.bson.BsonString;
import org.bson.BsonValue;
import org.bson.Document;
import org.bson.RawBsonDocument;
import org.bson.conversions.Bson;
import org.sluice.stores.path.DocumentPath;
import org.sluice.stores.path.Shape;

/**
 * An update or a deletion of the documents that have a record's keys. A record waits as {@code
 * {keys: {c0: ...}, values: {c0: ...}}}. If the target has no index for the keys, one pass joins it
 * to the records, as a search for each would take quadratic time.
 */
final class KeyedEdit implements Edit {
  private static final String KEYS = "keys";
  private static final String VALUES = "values";

  private final KnownCollection target;
  private final Scratch scratch;
  private final Mode mode;
  private final List<DocumentPath> keys;
  private final List<DocumentPath> values;
  private final boolean joined;

  enum Mode {
    UPDATE,
    /** An update that adds no null where a document lacks the path. */
    MASK,
    DELETE
  }

  KeyedEdit(
      KnownCollection target,
      Scratch scratch,
      Mode mode,
      List<DocumentPath> keys,
      List<DocumentPath> values) {
    this.target = target;
    this.scratch = scratch;
    this.mode = mode;
    this.keys = keys;
    this.values = values;
    this.joined =
        !keys.contains(DocumentSample.ID) && target.indexes().stream().noneMatch(this::findsKeys);
    scratch.create(Edit.options(target, "collation"));
  }

  /** How a record waits, whose columns are the keys and then the values. */
  Shape.Members shape() {
    var members = new LinkedHashMap<String, Shape>();
    members.put(KEYS, slots(0, keys.size()));
    members.put(VALUES, slots(keys.size(), values.size()));
    return new Shape.Members(members);
  }

  @Override
  public KnownCollection target() {
    return target;
  }

  @Override
  public Scratch scratch() {
    return scratch;
  }

  @Override
  public String action() {
    return mode == Mode.DELETE ? "delete" : "update";
  }

  @Override
  public void prepare() {
    scratch.requireComplete();
    if (joined) {
      scratch.index(
          List.of(
              new BsonDocument("key", new BsonDocument(KEYS, new BsonInt32(1)))
                  .append("name", new BsonString(KEYS))));
    }
  }

  @Override
  public MongoIterable<RawBsonDocument> changes() {
    if (!joined) {
      return scratch.documents().find();
    }
    var own = new Document();
    IntStream.range(0, keys.size()).forEach(i -> own.append(slot(i), valueAt(keys.get(i))));
    return target
        .documents()
        .aggregate(
            List.of(
                Aggregates.project(new Document(KEYS, own)),
                Aggregates.lookup(scratch.name(), KEYS, KEYS, "record"),
                Aggregates.unwind("$record"),
                Aggregates.project(
                    Projections.fields(
                        Projections.computed(KEYS, "$record." + KEYS),
                        Projections.computed(VALUES, "$record." + VALUES)))));
  }

  @Override
  public List<WriteModel<RawBsonDocument>> writes(RawBsonDocument change) {
    BsonDocument given = change.getDocument(KEYS, new BsonDocument());
    var tests = new ArrayList<Bson>();
    for (int i = 0; i < keys.size(); i++) {
      BsonValue key = given.get(slot(i));
      if (key == null || (key.isNull() && !keys.get(i).equals(DocumentSample.ID))) {
        return List.of();
      }
      tests.add(equal(keys.get(i).toString(), key));
    }
    Bson filter =
        joined
            ? equal("_id", requireNonNull(change.get("_id")))
            : tests.size() == 1 ? tests.getFirst() : Filters.and(tests);
    return mode == Mode.DELETE
        ? List.of(new DeleteManyModel<>(filter))
        : updates(filter, change.getDocument(VALUES, new BsonDocument()));
  }

  @Override
  public Optional<String> note(long found) {
    return mode == Mode.MASK || found == scratch.count()
        ? Optional.empty()
        : Optional.of(
            target.name()
                + ": the "
                + scratch.count()
                + " records of /"
                + mode
                + " matched "
                + found
                + " documents");
  }

  private List<WriteModel<RawBsonDocument>> updates(Bson filter, BsonDocument given) {
    var writes = new ArrayList<WriteModel<RawBsonDocument>>();
    var changed = new BsonDocument();
    for (int i = 0; i < values.size(); i++) {
      String path = values.get(i).toString();
      BsonValue value = given.get(slot(i), BsonNull.VALUE);
      if (value.isNull() && mode == Mode.MASK) {
        writes.add(
            new UpdateManyModel<>(
                Filters.and(filter, Filters.exists(path)), Updates.set(path, value)));
      } else {
        changed.put(path, value);
      }
    }
    if (!changed.isEmpty()) {
      writes.add(new UpdateManyModel<>(filter, new BsonDocument("$set", changed)));
    }
    return writes;
  }

  private boolean findsKeys(BsonDocument index) {
    BsonDocument pattern = index.getDocument("key");
    Set<String> leading = pattern.keySet().stream().limit(keys.size()).collect(Collectors.toSet());
    return keys.stream().map(DocumentPath::toString).allMatch(leading::contains)
        && pattern.values().stream().allMatch(BsonValue::isNumber)
        && Stream.of("partialFilterExpression", "hidden").noneMatch(index::containsKey)
        && Objects.equals(index.get("collation"), target.options().get("collation"));
  }

  /** Without the operator, a key that is a regular expression would be run. */
  private static Bson equal(String path, BsonValue value) {
    return new BsonDocument(
        path, value.isRegularExpression() ? new BsonDocument("$eq", value) : value);
  }

  /** In a pipeline a number in a path is a key, and never an index. */
  private static Object valueAt(DocumentPath path) {
    Object value = "$$ROOT";
    for (String step : path.steps()) {
      int index = DocumentPath.index(step);
      Object member = "$$parent." + step;
      Object inner =
          index == DocumentPath.NO_INDEX
              ? member
              : new Document(
                  "$cond",
                  List.of(
                      new Document("$isArray", "$$parent"),
                      new Document("$arrayElemAt", List.of("$$parent", index)),
                      member));
      value =
          new Document(
              "$let", new Document("vars", new Document("parent", value)).append("in", inner));
    }
    return value;
  }

  private static Shape.Members slots(int first, int count) {
    var slots = new LinkedHashMap<String, Shape>();
    IntStream.range(0, count).forEach(i -> slots.put(slot(i), new Shape.Value(first + i)));
    return new Shape.Members(slots);
  }

  private static String slot(int index) {
    return "c" + index;
  }
}
