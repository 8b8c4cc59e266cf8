package org.sluice.stores.mongo;

import com.mongodb.MongoBulkWriteException;
import com.mongodb.MongoException;
import com.mongodb.ReadPreference;
import com.mongodb.TransactionOptions;
import com.mongodb.bulk.BulkWriteResult;
import com.mongodb.client.ClientSession;
import com.mongodb.client.MongoCursor;
import com.mongodb.client.model.WriteModel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import org.bson.RawBsonDocument;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.sink.Commitment;

/**
 * All that a run changes in one deployment. Edits share a transaction where there are any; they go
 * first, as a rename is less likely to fail.
 */
final class MongoCommit implements Commitment {
  /** A variable that is "off" for edits that are too large for a transaction. */
  private static final String TRANSACTIONS = "SLUICE_MONGODB_TRANSACTIONS";

  private static final int NO_SUCH_TRANSACTION = 251;

  /** The server's codes for a transaction that has outlived or outgrown its limits. */
  private static final Set<Integer> PAST_LIMITS = Set.of(NO_SUCH_TRANSACTION, 257, 290, 388);

  /**
   * A transaction that meets another's write starts again after this, then twice this, and so on.
   */
  private static final Duration FIRST_PAUSE = Duration.ofMillis(50);

  private static final int RETRIES = 8;
  private static final int WRITES_PER_CALL = 10_000;
  private static final int BYTES_PER_CALL = 2 << 20;

  private final Deployment deployment;
  private final Resources resources;
  private final ScratchNames names;
  private final Gate gate = new Gate();
  private final Set<String> targets = new LinkedHashSet<>();
  private final List<Scratch> scratches = new CopyOnWriteArrayList<>();
  private final List<Edit> edits = new ArrayList<>();
  private final List<Replacement> replacements = new ArrayList<>();
  private final Set<String> changed = new LinkedHashSet<>();
  private final List<String> notes = new ArrayList<>();
  private volatile @Nullable ClientSession transaction;

  MongoCommit(Deployment deployment, Resources resources) {
    this.deployment = deployment;
    this.resources = resources;
    this.names = new ScratchNames(deployment);
  }

  /** One that is dropped at the end, unless it has become its target. */
  Scratch newScratch(KnownCollection target) {
    targets.add(target.name());
    var scratch = new Scratch(target, names.next(target.database()), gate);
    scratches.add(scratch);
    return scratch;
  }

  <E extends Edit> E add(E edit) {
    edits.add(edit);
    return edit;
  }

  Replacement add(Replacement replacement) {
    replacements.add(replacement);
    return replacement;
  }

  @Override
  public String name() {
    return String.join(", ", targets);
  }

  @Override
  public Turn turn() {
    return Turn.DATABASE;
  }

  @Override
  public void prepare() {
    replacements.forEach(Replacement::prepare);
    edits.forEach(Edit::prepare);
    if (edits.stream().anyMatch(this::isTransactional)) {
      ClientSession session = deployment.call(name(), "write", deployment.client()::startSession);
      transaction = session;
      for (int retries = 0; !applyAll(session, retries < RETRIES); retries++) {
        deployment.run(name(), "write", session::abortTransaction);
        notes.clear();
        LockSupport.parkNanos(FIRST_PAUSE.toNanos() << retries);
      }
    }
  }

  @Override
  public void commit() {
    try {
      commitTransaction();
      edits.stream().filter(edit -> !isTransactional(edit)).forEach(this::applyDirectly);
      for (Replacement replacement : replacements) {
        inOneStep(replacement.target().name(), replacement.scratch()::becomeTarget);
        changed.add(replacement.target().name());
      }
    } catch (JobFailure failure) {
      throw changed.isEmpty()
          ? failure
          : new JobFailure(
              failure.getMessage() + "; before that, " + String.join(", ", changed) + " changed");
    }
    notes.forEach(resources::note);
  }

  /** What cannot be undone soon is left to the server, and to a later run. */
  @Override
  public void close() {
    if (gate.shut()) {
      ClientSession session = transaction;
      if (session != null) {
        deployment.tidy(session::close);
      }
      scratches.forEach(Scratch::drop);
    }
  }

  private boolean isTransactional(Edit edit) {
    return deployment.hasTransactions()
        && !edit.target().isCapped()
        && !edit.target().isTimeSeries()
        && !"off".equalsIgnoreCase(resources.surroundings().variables().apply(TRANSACTIONS));
  }

  private void commitTransaction() {
    ClientSession session = transaction;
    if (session != null) {
      inOneStep(name(), () -> settle(session));

      edits.stream()
          .filter(this::isTransactional)
          .forEach(edit -> changed.add(edit.target().name()));
    }
  }

  /** A commit can fail after it has taken effect. Asked again, the server tells whether it has. */
  private void settle(ClientSession session) {
    try {
      session.commitTransaction();
    } catch (MongoException first) {
      if (Causes.isUnreachable(first)) {
        throw first;
      }
      session.commitTransaction();
    }
  }

  private void inOneStep(String place, Runnable step) {
    try {
      deployment.attempt(step);
    } catch (MongoException e) {
      if (e.getCode() == NO_SUCH_TRANSACTION) {
        throw pastLimits();
      }
      throw new JobFailure(
          deployment.failure(place, "commit", e).getMessage()
              + ", so it is either wholly changed or not at all");
    } catch (IllegalStateException e) {
      throw deployment.refusal(place, "commit", e);
    }
  }

  private void applyDirectly(Edit edit) {
    var pass = new Pass(edit, null);
    try {
      deployment.run(edit.target().name(), edit.action(), pass::run);
    } catch (JobFailure failure) {
      String extent =
          pass.certain ? pass.found + " of its documents have" : "some of its documents may have";
      throw pass.certain && pass.found == 0
          ? failure
          : new JobFailure(
              failure.getMessage()
                  + "; it stopped part-way, without a transaction, so "
                  + extent
                  + " changed");
    }
    changed.add(edit.target().name());
  }

  /** Starts a transaction and makes the edits in it. False if it is to be tried again. */
  private boolean applyAll(ClientSession session, boolean mayRetry) {
    var options = TransactionOptions.builder().readPreference(ReadPreference.primary()).build();
    deployment.run(name(), "write", () -> session.startTransaction(options));
    return edits.stream()
        .filter(this::isTransactional)
        .allMatch(
            edit ->
                deployment.call(
                    edit.target().name(), edit.action(), () -> apply(edit, session, mayRetry)));
  }

  private boolean apply(Edit edit, ClientSession session, boolean mayRetry) {
    try {
      new Pass(edit, session).run();
      return true;
    } catch (MongoException e) {
      if (PAST_LIMITS.contains(e.getCode())) {
        throw pastLimits();
      }
      if (mayRetry && Causes.isTransient(e)) {
        return false;
      }
      throw e;
    }
  }

  private JobFailure pastLimits() {
    return new JobFailure(
        name()
            + ": the server ended the transaction, as it does with one that takes too long or"
            + " is too large; use /CREATE, or set "
            + TRANSACTIONS
            + "=off to go without one");
  }

  /** The way of one edit's changes to their target. */
  private final class Pass {
    private final Edit edit;
    private final @Nullable ClientSession session;
    private final List<WriteModel<RawBsonDocument>> writes = new ArrayList<>();
    private long found;

    /** Whether the server has told what became of every write that it was sent. */
    private boolean certain = true;

    Pass(Edit edit, @Nullable ClientSession session) {
      this.edit = edit;
      this.session = session;
    }

    void run() {
      try (MongoCursor<RawBsonDocument> changes =
          edit.changes().batchSize(WRITES_PER_CALL).cursor()) {
        while (changes.hasNext()) {
          for (int bytes = 0; bytes < BYTES_PER_CALL && changes.available() > 0; ) {
            RawBsonDocument change = changes.next();
            bytes += change.getByteBuffer().remaining();
            writes.addAll(edit.writes(change));
          }
          gate.pass(this::send);
        }
      }
      edit.note(found).ifPresent(notes::add);
    }

    private void send() {
      if (writes.isEmpty()) {
        return;
      }
      var documents = edit.target().documents();
      certain = false;
      try {
        count(session == null ? documents.bulkWrite(writes) : documents.bulkWrite(session, writes));
      } catch (MongoBulkWriteException e) {
        count(e.getWriteResult());
        throw e;
      }
      writes.clear();
    }

    private void count(BulkWriteResult result) {
      found +=
          (long) result.getInsertedCount() + result.getMatchedCount() + result.getDeletedCount();
      certain = true;
    }
  }
}
