package org.sluice.stores.xml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.source.ByteSource;

/** Suggests the fields of a document, for a user who has yet to write its script. */
public final class XmlColumns {
  private static final Limits LIMITS = new Limits(1, 1, 16 << 20);

  private XmlColumns() {}

  /**
   * The paths of the values in the first records, in the order in which they first appear. Of
   * elements that repeat within a record, they name the first.
   *
   * @throws JobFailure if the file is unreadable, or no XML
   */
  public static List<String> of(ByteSource file) {
    try (var head = new DocumentHead(file, TextFormat.LINES, LIMITS)) {
      Outline document = head.look();
      Outline record =
          document.tree().stream()
              .filter(each -> each.repeats() && each.parent().repeating().isEmpty())
              .max(
                  Comparator.comparingInt(
                      each -> each.tree().stream().mapToInt(Outline::count).sum()))
              .orElse(document);
      var paths = new ArrayList<String>();
      collect(record, record.path(), paths);
      return paths;
    }
  }

  private static void collect(Outline outline, String path, List<String> paths) {
    if (outline.hasText() || (outline.childNames().isEmpty() && outline.lineage().size() > 1)) {
      paths.add(path);
    }
    for (Outline child : outline.children()) {
      collect(
          child,
          path + (child.isAttribute() ? "" : "/") + child.name() + (child.repeats() ? "[1]" : ""),
          paths);
    }
  }
}
