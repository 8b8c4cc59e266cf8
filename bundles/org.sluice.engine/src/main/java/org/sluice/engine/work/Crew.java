package org.sluice.engine.work;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.sluice.engine.failure.JobFailure;

/** The threads of one run, which work in rounds. Tickets rise from round to round. */
public final class Crew {
  /** Derived fields may use each other thousands deep. Only the pages that are used cost memory. */
  private static final long STACK_BYTES = 256L << 20;

  private final int size;
  private final List<Turnstile> turnstiles = new CopyOnWriteArrayList<>();
  private volatile Round round = new Round(0, 0, () -> {});
  private volatile boolean cancelled;

  public Crew(int size) {
    this.size = size;
  }

  public int size() {
    return size;
  }

  /** A turnstile that every piece of work must pass, in each round in which any does. */
  public Turnstile turnstile() {
    var turnstile = new Turnstile(this);
    turnstiles.add(turnstile);
    return turnstile;
  }

  /**
   * Runs a round: each thread, by its index, gets a worker and takes work until there is none. Of
   * several failures it throws the one that comes first in the data.
   */
  public void run(IntFunction<? extends Worker> workers) {
    var next = new Round(round.nextNumber(), size, () -> turnstiles.forEach(Turnstile::wake));
    round = next;
    if (cancelled) {
      throw JobFailure.cancelled();
    }
    for (int index = 0; index < size; index++) {
      int own = index;
      start(() -> next.work(() -> workers.apply(own)));
    }
    next.await();
  }

  /** Runs a round of so many tasks. Each thread's function gets the indexes of its tasks. */
  public void runEach(int tasks, IntFunction<ObjIntConsumer<Ticket>> perThread) {
    var taken = new AtomicInteger();
    run(thread -> new Counting(perThread.apply(thread), taken, tasks));
  }

  /** Runs a task that walks expressions, on a thread with as deep a stack as the crew's. */
  public static <T> T withDeepStack(Supplier<T> task) {
    try {
      return CompletableFuture.supplyAsync(task, Crew::start).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) requireNonNull(e.getCause());
    }
  }

  /** Ends the round with this batch. Whatever later ones find, or fail at, no longer counts. */
  public void stopAfter(Ticket ticket) {
    round.stopAfter(ticket.number());
  }

  /**
   * Ends the present round and refuses later ones, without waiting for a thread that is blocked.
   */
  public void cancel() {
    cancelled = true;
    round.cancel();
  }

  Round round() {
    return round;
  }

  private static void start(Runnable work) {
    Thread.ofPlatform().name("sluice-worker").daemon().stackSize(STACK_BYTES).start(work);
  }

  private static final class Counting implements Worker {
    private final ObjIntConsumer<Ticket> task;
    private final AtomicInteger taken;
    private final int tasks;
    private int index;

    Counting(ObjIntConsumer<Ticket> task, AtomicInteger taken, int tasks) {
      this.task = task;
      this.taken = taken;
      this.tasks = tasks;
    }

    @Override
    public boolean take() {
      index = taken.getAndIncrement();
      return index < tasks;
    }

    @Override
    public void finish(Ticket ticket) {
      task.accept(ticket, index);
    }
  }
}
