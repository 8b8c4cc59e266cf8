package org.sluice.lang.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.sluice.engine.plan.Span;
import org.sluice.lang.symbols.SymbolTable;
import org.sluice.lang.symbols.SymbolTable.Occurrence;

/**
 * Every place that must spell a name alike. A fragment ties together the jobs that include it, and
 * a named condition or a second input can tie together several fields of one job.
 */
final class References {
  private final Project project;
  private final Set<SymbolTable> jobs = new LinkedHashSet<>();
  private final Set<String> searchedFiles = new HashSet<>();
  private final Set<Span> tied = new HashSet<>();
  private final List<Occurrence> occurrences = new ArrayList<>();

  References(Project project, int offset) {
    this.project = project;
    Occurrence start = project.occurrenceAt(offset);
    if (start == null) {
      return;
    }
    jobs.add(project.symbols());
    tied.add(start.at());
    int known = 0;
    while (known < tied.size() + jobs.size()) {
      known = tied.size() + jobs.size();
      spread(start.symbol().name());
    }
  }

  private void spread(String name) {
    occurrences.clear();
    for (SymbolTable job : jobs) {
      for (Occurrence occurrence : job.occurrences()) {
        if (occurrence.symbol().name().equalsIgnoreCase(name) && isTied(occurrence)) {
          occurrences.add(occurrence);
          tied.add(occurrence.at());
          tied.addAll(occurrence.symbol().origins());
        }
      }
    }
    for (Occurrence occurrence : occurrences) {
      if (searchedFiles.add(occurrence.at().file())) {
        project
            .jobsIncluding(Path.of(occurrence.at().file()))
            .forEach(job -> jobs.add(job.symbols()));
      }
    }
  }

  private boolean isTied(Occurrence occurrence) {
    return tied.contains(occurrence.at())
        || occurrence.symbol().origins().stream().anyMatch(tied::contains);
  }

  List<Occurrence> occurrences() {
    return occurrences;
  }

  /** The jobs in which the name occurs. */
  List<SymbolTable> jobs() {
    return jobs.stream()
        .filter(job -> job.occurrences().stream().anyMatch(each -> tied.contains(each.at())))
        .toList();
  }

  /** Each place once, file by file. */
  List<Span> spans() {
    return occurrences.stream()
        .map(Occurrence::at)
        .distinct()
        .sorted(Comparator.comparing(Span::file).thenComparingInt(Span::offset))
        .toList();
  }
}
