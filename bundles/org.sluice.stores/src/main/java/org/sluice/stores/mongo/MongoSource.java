package org.sluice.stores.mongo;

import com.mongodb.client.FindIterable;
import com.mongodb.client.MongoCursor;
import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Sorts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.bson.RawBsonDocument;
import org.bson.conversions.Bson;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordBatch;
import org.sluice.engine.store.RecordSource;
import org.sluice.stores.path.DocumentPath;
import org.sluice.stores.path.Picker;
import org.sluice.stores.path.Sightings;

/** One collection that a run reads. The server sends only the paths that the job uses. */
final class MongoSource implements RecordSource {
  /** Larger replies outlive the young generation, and pile up as garbage far past the memory. */
  private static final int DOCUMENTS_PER_REPLY = 3000;

  private final KnownCollection collection;
  private final ReadRequest request;
  private final List<DocumentPath> paths;
  private final Sightings sightings;
  private volatile @Nullable MongoCursor<RawBsonDocument> cursor;
  private long taken;

  MongoSource(KnownCollection collection, ReadRequest request, Consumer<String> notes) {
    collection.requireExists();
    this.collection = collection;
    this.request = request;
    this.paths =
        request.columns().stream()
            .map(column -> collection.sample().resolve(column.name()))
            .toList();
    this.sightings = new Sightings(request, "MDEF", notes);
    IntStream.range(0, paths.size())
        .filter(column -> collection.sample().has(paths.get(column)))
        .forEach(sightings::see);
  }

  KnownCollection collection() {
    return collection;
  }

  /** The path of each column. */
  List<DocumentPath> paths() {
    return paths;
  }

  @Override
  public Reader reader(RecordBatch batch) {
    var picker = new Picker(request.columns(), paths, batch);
    var parser = new DocumentParser(request, picker, batch);
    var documents = new ArrayList<RawBsonDocument>();
    return new Reader() {
      private long first;

      @Override
      public boolean take() {
        first = taken + 1;
        collection.deployment().run(collection.name(), "read", () -> fetch(batch, documents));
        if (documents.isEmpty()) {
          sightings.close(request.among() == null);
          return false;
        }
        sightings.taken();
        return true;
      }

      @Override
      public void fill() {
        parser.parse(documents, first);
        sightings.parsed(picker, batch);
      }
    };
  }

  @Override
  public boolean keepsText() {
    return true;
  }

  @Override
  public void close() {
    MongoCursor<RawBsonDocument> open = cursor;
    if (open != null) {
      collection.deployment().tidy(open::close);
    }
    sightings.close(false);
  }

  private void fetch(RecordBatch batch, List<RawBsonDocument> documents) {
    MongoCursor<RawBsonDocument> open = cursor;
    if (open == null) {
      open = query(batch).cursor();
      cursor = open;
    }
    documents.clear();
    Limits limits = request.limits();
    for (int bytes = 0;
        bytes < limits.batchBytes() && documents.size() < limits.batchRows() && open.hasNext(); ) {
      documents.add(open.next());
      taken++;
      int size = documents.getLast().getByteBuffer().remaining();
      if (size > limits.recordBytes()) {
        throw limits.tooLong(collection.name() + ":" + taken, "");
      }
      bytes += size;
    }
  }

  private FindIterable<RawBsonDocument> query(RecordBatch batch) {
    FindIterable<RawBsonDocument> query =
        collection
            .documents()
            .withReadPreference(collection.deployment().client().getReadPreference())
            .find(filter())
            .projection(projection(batch))
            .batchSize(DOCUMENTS_PER_REPLY);
    if (request.ordered()) {
      query = query.sort(Sorts.ascending("_id")).allowDiskUse(true);
    }
    // One more than a sample needs shows that there are more.
    long sample = request.sample().lines();
    return sample < Integer.MAX_VALUE ? query.limit((int) sample + 1) : query;
  }

  /** A key's text does not tell its BSON type, so every value that it could spell is asked for. */
  private Bson filter() {
    ReadRequest.Among among = request.among();
    if (among == null) {
      return Filters.empty();
    }
    var readings = new Readings();
    var tests = new ArrayList<Bson>();
    for (int i = 0; i < (among.keys().isEmpty() ? 1 : among.keys().getFirst().size()); i++) {
      int column = i;
      if (isAddressable(paths.get(column))) {
        tests.add(
            Filters.in(
                paths.get(column).toString(),
                among.keys().stream()
                    .map(key -> key.get(column))
                    .distinct()
                    .flatMap(readings::all)
                    .toList()));
      }
    }
    return tests.isEmpty() ? Filters.empty() : Filters.and(tests);
  }

  /** Whether a query can name a path, which it cannot if a key is empty or has a dot. */
  static boolean isAddressable(DocumentPath path) {
    return path.steps().stream().noneMatch(step -> step.isEmpty() || step.contains("."));
  }

  /** A rejected document keeps its {@code _id}, by which it can be found. */
  private BsonDocument projection(RecordBatch batch) {
    List<DocumentPath> used =
        IntStream.range(0, paths.size())
            .filter(column -> batch.values(column) != null)
            .mapToObj(paths::get)
            .toList();
    return batch.asRead() == null
        ? Projection.quickest(used, collection.sample())
        : Projection.of(Stream.concat(Stream.of(DocumentSample.ID), used.stream()).toList());
  }
}
