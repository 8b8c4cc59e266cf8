package org.sluice.stores.mongo;

import com.mongodb.client.MongoIterable;
import com.mongodb.client.model.InsertOneModel;
import com.mongodb.client.model.WriteModel;
import java.util.List;
import java.util.Optional;
import org.bson.BsonBoolean;
import org.bson.RawBsonDocument;

/**
 * Documents that are added to a collection. The scratch collection has its validator and unique
 * indexes, so that most refusals come before anything has changed.
 */
record Insertion(KnownCollection target, Scratch scratch) implements Edit {
  static Insertion start(KnownCollection target, Scratch scratch) {
    scratch.create(
        Edit.options(target, "validator", "validationLevel", "validationAction", "collation"));
    return new Insertion(target, scratch);
  }

  @Override
  public String action() {
    return "append";
  }

  @Override
  public void prepare() {
    scratch.requireComplete();
    scratch.index(
        target.indexes().stream()
            .filter(
                index ->
                    BsonBoolean.TRUE.equals(index.get("unique"))
                        && !index.containsKey("expireAfterSeconds"))
            .toList());
  }

  @Override
  public MongoIterable<RawBsonDocument> changes() {
    return scratch.documents().find();
  }

  @Override
  public List<WriteModel<RawBsonDocument>> writes(RawBsonDocument change) {
    return List.of(new InsertOneModel<>(change));
  }

  @Override
  public Optional<String> note(long found) {
    return Optional.empty();
  }
}
