package org.sluice.lang.symbols;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Statement;

/**
 * The names of one job, with everything that it includes. The compiler fills it; once a compilation
 * is returned, nothing changes it.
 */
public final class SymbolTable {
  private final List<Occurrence> occurrences = new ArrayList<>();
  private final List<Region> regions = new ArrayList<>();
  private final List<Inclusion> inclusions = new ArrayList<>();
  private final List<ImpliedName> impliedNames = new ArrayList<>();
  private final Scope aliases = new Scope();
  private final Scope conditions = new Scope();

  /**
   * A place where a symbol's name is written. A named condition's text may have several meanings.
   */
  public record Occurrence(Span at, Symbol symbol) {}

  /** A section and the fields that it can use. */
  public record Region(Section section, Scope fields) {}

  /** A {@code /SPECIFICATION} and the file that it names. */
  public record Inclusion(Span at, Path file) {}

  /**
   * A {@code /FIELD} whose name also says which column it reads, or writes in a database.
   *
   * @param attribute the one that would say so in its place
   */
  public record ImpliedName(Statement field, String name, AttributeKind attribute) {}

  public void add(Span at, Symbol symbol) {
    occurrences.add(new Occurrence(at, symbol));
  }

  public void add(Section section, Scope fields) {
    regions.add(new Region(section, fields));
  }

  public void add(Inclusion inclusion) {
    inclusions.add(inclusion);
  }

  public void add(ImpliedName name) {
    impliedNames.add(name);
  }

  /** Records the places where a symbol's name is given. */
  public Symbol declare(Symbol symbol) {
    symbol.declarations().forEach(at -> add(at, symbol));
    return symbol;
  }

  /** Declarations and uses alike. */
  public List<Occurrence> occurrences() {
    return Collections.unmodifiableList(occurrences);
  }

  public List<Region> regions() {
    return Collections.unmodifiableList(regions);
  }

  /**
   * The region of the last statement that starts before an offset in a file. If there is none, that
   * of the job's start, whose scope has every field.
   */
  public Region regionBefore(Path file, int offset) {
    Region found = null;
    int nearest = -1;
    for (Region region : regions) {
      if (found == null && region.section().part() == Part.JOB) {
        found = region;
      }
      for (Statement statement : region.section().statements()) {
        int start = statement.keyword().start();
        if (start > nearest && start < offset && statement.keyword().source().file().equals(file)) {
          nearest = start;
          found = region;
        }
      }
    }
    return requireNonNull(found, "only a job has regions");
  }

  /** Those of included files too, each before those inside it. */
  public List<Inclusion> inclusions() {
    return Collections.unmodifiableList(inclusions);
  }

  public List<ImpliedName> impliedNames() {
    return Collections.unmodifiableList(impliedNames);
  }

  public Scope aliases() {
    return aliases;
  }

  public Scope conditions() {
    return conditions;
  }
}
