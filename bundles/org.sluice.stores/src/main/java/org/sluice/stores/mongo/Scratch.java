package org.sluice.stores.mongo;

import com.mongodb.client.MongoCollection;
import com.mongodb.client.model.RenameCollectionOptions;
import java.util.ArrayList;
import java.util.List;
import org.bson.BsonArray;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.RawBsonDocument;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.failure.JobFailure;

/** A collection beside a target, which holds a run's documents until the commit. */
final class Scratch {
  /** Enough to make the round trips negligible. */
  private static final int BYTES_PER_INSERT = 2 << 20;

  private final KnownCollection target;
  private final MongoCollection<RawBsonDocument> documents;
  private final List<RawBsonDocument> pending = new ArrayList<>();

  private final Gate gate;

  private int pendingBytes;
  private long count;
  private volatile boolean renamed;

  Scratch(KnownCollection target, String name, Gate gate) {
    this.target = target;
    this.gate = gate;
    this.documents = target.database().getCollection(name, RawBsonDocument.class);
  }

  MongoCollection<RawBsonDocument> documents() {
    return documents;
  }

  String name() {
    return documents.getNamespace().getCollectionName();
  }

  long count() {
    return count;
  }

  void create(BsonDocument options) {
    var command = new BsonDocument("create", new BsonString(name()));
    command.putAll(options);
    change(() -> target.database().runCommand(command));
  }

  void add(Texts records, int row) {
    pending.add(new RawBsonDocument(records.bytes(row)));
    pendingBytes += records.length(row);
    if (pendingBytes >= BYTES_PER_INSERT) {
      flush();
    }
  }

  void flush() {
    if (!pending.isEmpty()) {
      change(() -> documents.insertMany(pending));
      count += pending.size();
      pending.clear();
      pendingBytes = 0;
    }
  }

  void index(List<BsonDocument> indexes) {
    if (!indexes.isEmpty()) {
      var command =
          new BsonDocument("createIndexes", new BsonString(name()))
              .append("indexes", new BsonArray(indexes));
      change(() -> target.database().runCommand(command));
    }
  }

  /** A crash of the server, or somebody's drop, may have taken documents without an error. */
  void requireComplete() {
    if (target.deployment().call(target.name(), "write", documents::estimatedDocumentCount)
        != count) {
      throw new JobFailure(
          target.name()
              + ": cannot write: documents have gone from its scratch collection "
              + name());
    }
  }

  /** Takes the target's place, unless somebody has created that since the run began. */
  void becomeTarget() {
    documents.renameCollection(
        target.namespace(), new RenameCollectionOptions().dropTarget(target.exists()));
    renamed = true;
  }

  void drop() {
    if (!renamed) {
      target.deployment().tidy(documents::drop);
    }
  }

  private void change(Runnable request) {
    gate.pass(() -> target.deployment().run(target.name(), "write", request));
  }
}
