package org.sluice.stores.mongo;

import com.mongodb.client.MongoIterable;
import com.mongodb.client.model.WriteModel;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.bson.BsonDocument;
import org.bson.RawBsonDocument;

/** Changes to some of a collection's documents, which wait in a scratch collection. */
sealed interface Edit permits Insertion, KeyedEdit {
  KnownCollection target();

  Scratch scratch();

  /** What messages call it, after "cannot". */
  String action();

  /** Does what can be done without changing the target. */
  void prepare();

  /** The waiting changes, in the order of their records. */
  MongoIterable<RawBsonDocument> changes();

  List<WriteModel<RawBsonDocument>> writes(RawBsonDocument change);

  /** What the user should know, given how many documents the writes found. */
  Optional<String> note(long found);

  /** Those of the target's options that have one of some names. */
  static BsonDocument options(KnownCollection target, String... names) {
    BsonDocument options = target.options().clone();
    options.keySet().retainAll(Set.of(names));
    return options;
  }
}
