package org.sluice.stores.xml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.read.Sample;
import org.sluice.engine.source.ByteSource;
import org.sluice.stores.path.Inventory;
import org.sluice.stores.path.PathCensus;

/** Suggests the fields of a document, for a user who has yet to write its script. */
public final class XmlColumns {
  private static final Limits LIMITS = Limits.outsideRun(1, 1);
  private static final int MOST_PATHS = 10_000;

  private final Outline record;
  private final List<String> paths = new ArrayList<>();
  private final Set<String> omissions = new LinkedHashSet<>();

  /** The record is the outermost element that repeats, and of several the one with most in it. */
  private XmlColumns(Outline document) {
    record =
        document.tree().stream()
            .filter(each -> each.repeats() && each.parent().repeating().isEmpty())
            .max(
                Comparator.comparingInt(
                    each -> each.tree().stream().mapToInt(Outline::count).sum()))
            .orElse(document);
    collect(document, "");
  }

  /**
   * The paths of the values in and around the records, as {@code XDEF} takes them. Elements that
   * repeat within a record are numbered.
   *
   * @throws JobFailure if the file is unreadable, or no XML
   */
  public static Inventory of(ByteSource file, TextFormat format, Sample extent) {
    try (var head = new DocumentHead(file, format, LIMITS)) {
      boolean everything = extent.equals(Sample.EVERYTHING);
      Outline document = head.look();
      while (!everything && head.hasMoreWithin((int) extent.bytes())) {
        document = head.look();
      }
      boolean whole = !head.hasMoreWithin(Integer.MAX_VALUE);
      if (everything && !whole) {
        document = new Outline();
        document.survey(head.cursor());
      }
      var found = new XmlColumns(document);
      return new Inventory(found.paths, List.copyOf(found.omissions), everything || whole);
    }
  }

  private void collect(Outline outline, String path) {
    if (paths.size() == MOST_PATHS) {
      omissions.add("the paths after the first " + MOST_PATHS + " are left out");
      return;
    }
    if (outline.hasText() || (outline.childNames().isEmpty() && outline.lineage().size() > 1)) {
      paths.add(path);
    }
    for (Outline child : outline.children()) {
      String childPath = path + (child.isAttribute() ? "" : "/") + child.name();
      if (!child.repeats() || child.equals(record)) {
        collect(child, childPath);
      } else if (child.lineage().contains(record)) {
        collectEach(child, childPath);
      } else {
        omissions.add(
            childPath
                + " repeats apart from the records, "
                + record.path()
                + ", and has no fields");
      }
    }
  }

  private void collectEach(Outline repeated, String path) {
    if (repeated.mostInOneParent() > PathCensus.MOST_ELEMENTS) {
      omissions.add(PathCensus.tooLong(repeated.path()));
    }
    for (int i = 1; i <= Math.min(repeated.mostInOneParent(), PathCensus.MOST_ELEMENTS); i++) {
      collect(repeated, path + "[" + i + "]");
    }
  }
}
