package org.sluice.ui.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.sluice.flow.run.StepEvent;
import org.sluice.ui.Tasks;

/** What the steps of each flow did in its last run from this workbench. Any thread may ask. */
public final class FlowRuns {
  private static final Map<Path, Map<String, StepEvent>> STATES = new ConcurrentHashMap<>();
  private static final Map<Path, String> STOPS = new ConcurrentHashMap<>();
  private static final List<Consumer<Path>> LISTENERS = new CopyOnWriteArrayList<>();

  private FlowRuns() {}

  /** The last event of each step, by its id. A step that has none was not reached. */
  public static Map<String, StepEvent> states(Path flow) {
    return Map.copyOf(STATES.getOrDefault(flow, Map.of()));
  }

  /** The id of the step at which the last run stopped. */
  public static Optional<String> stoppedAt(Path flow) {
    return Optional.ofNullable(STOPS.get(flow));
  }

  /** Tells on the UI thread of each flow whose states change, for as long as the widget lives. */
  public static void listen(Widget owner, Consumer<Path> changed) {
    Consumer<Path> listener = flow -> Tasks.update(owner, () -> changed.accept(flow));
    LISTENERS.add(listener);
    owner.addListener(SWT.Dispose, _ -> LISTENERS.remove(listener));
  }

  /** Follows a new run. Until its first event, as when its check fails, the old states stand. */
  static RunListener follow(Path flow) {
    return new Follower(flow);
  }

  private static final class Follower implements RunListener {
    private final Path flow;
    private final Map<String, StepEvent> states = new ConcurrentHashMap<>();

    Follower(Path flow) {
      this.flow = flow;
    }

    @Override
    public boolean takes(String line) {
      // A command may have left its last line open.
      int start = line.lastIndexOf("step: ");
      Optional<StepEvent> event = StepEvent.parse(line.substring(Math.max(0, start)));
      event.ifPresent(this::record);
      return event.isPresent() && start == 0;
    }

    /** A run that was stopped has had no time to say so. */
    @Override
    public void ended() {
      for (StepEvent event : states.values()) {
        if (event.state() == StepEvent.State.RUNNING) {
          record(StepEvent.of(event.step(), StepEvent.State.FAILED));
        }
      }
    }

    private void record(StepEvent event) {
      if (states.isEmpty()) {
        STOPS.remove(flow);
        STATES.put(flow, states);
      }
      states.put(event.step(), event);
      if (event.state() == StepEvent.State.FAILED) {
        STOPS.putIfAbsent(flow, event.step());
      }
      LISTENERS.forEach(listener -> listener.accept(flow));
    }
  }
}
