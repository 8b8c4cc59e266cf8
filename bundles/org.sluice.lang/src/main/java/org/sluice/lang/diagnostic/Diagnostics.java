package org.sluice.lang.diagnostic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.sluice.engine.plan.Span;

/**
 * Collects diagnostics so that each mistake is told once: a place gets one error and one warning at
 * most, however often its fragment is included, and a muted stretch gets none.
 */
public final class Diagnostics {
  /** A file with more errors than this is probably not a script at all. */
  private static final int MOST = 1000;

  private final Map<String, FileDiagnostics> files = new LinkedHashMap<>();
  private int errorCount;
  private int warningCount;

  public void add(Diagnostic diagnostic) {
    FileDiagnostics file = file(diagnostic.at());
    int offset = diagnostic.at().offset();
    if (isFull() || file.isMuted(offset)) {
      return;
    }
    if (!diagnostic.isError()) {
      if (warningCount < MOST && file.warnings.putIfAbsent(offset, diagnostic) == null) {
        warningCount++;
      }
    } else if (file.errors.putIfAbsent(offset, diagnostic) == null && ++errorCount == MOST) {
      String last = "there are too many errors; only the first " + (MOST - 1) + " are shown";
      file.errors.put(offset, Diagnostic.error(diagnostic.at(), last));
    }
  }

  public void error(Span at, String message, Fix... fixes) {
    add(Diagnostic.error(at, message, fixes));
  }

  public void warning(Span at, String message, Fix... fixes) {
    add(Diagnostic.warning(at, message, fixes));
  }

  /** Ignores what is said about a stretch from now on, as it would follow from an error there. */
  public void mute(Span stretch) {
    file(stretch).muted.put(stretch.offset(), stretch.offset() + stretch.length());
  }

  public boolean hasErrors() {
    return errorCount > 0;
  }

  /** Whether nothing more will be kept, so that looking for more is wasted. */
  public boolean isFull() {
    return errorCount >= MOST;
  }

  /** File by file, each in the order of its text. */
  public List<Diagnostic> toList() {
    var all = new ArrayList<Diagnostic>();
    for (FileDiagnostics file : files.values()) {
      int start = all.size();
      all.addAll(file.errors.values());
      all.addAll(file.warnings.values());
      all.subList(start, all.size()).sort(Comparator.comparingInt(each -> each.at().offset()));
    }
    return List.copyOf(all);
  }

  private FileDiagnostics file(Span at) {
    return files.computeIfAbsent(at.file(), _ -> new FileDiagnostics());
  }

  private static final class FileDiagnostics {
    private final Map<Integer, Diagnostic> errors = new HashMap<>();
    private final Map<Integer, Diagnostic> warnings = new HashMap<>();
    private final NavigableMap<Integer, Integer> muted = new TreeMap<>();

    boolean isMuted(int offset) {
      Map.Entry<Integer, Integer> stretch = muted.floorEntry(offset);
      return stretch != null && offset < stretch.getValue();
    }
  }
}
