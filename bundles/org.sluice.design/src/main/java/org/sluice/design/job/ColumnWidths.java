package org.sluice.design.job;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.engine.preview.Table;
import org.sluice.engine.resource.Surroundings;
import org.sluice.lang.catalog.AttributeKind;

/**
 * Makes room in fixed columns for the values that a sample shows. A new field's width is only a
 * guess from its source, and a rule may lengthen its values; a run would cut what does not fit.
 */
public final class ColumnWidths {
  private static final int SAMPLED_ROWS = 10_000;
  private static final int STEP = 10;

  private final FieldRows rows;
  private final DraftFields fields;

  /** The indexes of the new fields whose width nobody has chosen for these values. */
  private final List<Integer> guessed;

  private ColumnWidths(DraftTarget target, Set<String> known) {
    fields = target.fields();
    rows = fields.rows();
    guessed =
        IntStream.range(0, rows.list().size())
            .filter(index -> isGuess(rows.list().get(index)))
            .filter(index -> !known.contains(valueOf(rows.list().get(index))))
            .boxed()
            .toList();
  }

  /**
   * Widens the fields that a draft has gained since an earlier one, or has given a rule. It reads
   * the sources if there are any such, so it belongs on a background thread.
   */
  public static JobDraft fit(
      JobDraft earlier, JobDraft draft, Surroundings surroundings, BooleanSupplier cancelled) {
    JobDraft fitted = draft;
    for (DraftTarget target : draft.targets()) {
      if (target.isFixed()) {
        var widths = new ColumnWidths(fitted.target(target.index()), valuesBefore(earlier, target));
        fitted = widths.fit(surroundings, cancelled);
      }
    }
    return fitted;
  }

  private JobDraft fit(Surroundings surroundings, BooleanSupplier cancelled) {
    // In a layout with gaps, each position was chosen.
    if (guessed.isEmpty() || !rows.isTidy()) {
      return fields.draft();
    }
    var changed = new ArrayList<>(rows.list());
    guessed.forEach(index -> changed.set(index, sized(changed.get(index), "")));
    List<Table> uncut =
        DraftSample.of(fields.write(changed), surroundings, SAMPLED_ROWS, cancelled).targets();
    if (uncut.isEmpty() || uncut.get(fields.sectionIndex()).rows().isEmpty()) {
      return fields.draft();
    }
    for (int index : guessed) {
      FieldRow row = rows.list().get(index);
      int width = widthFor(row, lengths(uncut.get(fields.sectionIndex()), index));
      changed.set(index, sized(row, String.valueOf(width)));
    }
    return changed.equals(rows.list())
        ? fields.draft()
        : fields.write(rows.style().numberFrom(0, changed));
  }

  /** Where lengths vary and no source bounds them, later rows get half as much room again. */
  private int widthFor(FieldRow row, IntSummaryStatistics lengths) {
    int present = row.number(AttributeKind.SIZE);
    int longest = lengths.getMax();
    boolean bounded = longest <= present && rows.record().size(standsFor(row)) > 0;
    return Math.max(
        present,
        bounded || longest <= lengths.getMin()
            ? longest
            : Math.ceilDiv(longest + longest / 2, STEP) * STEP);
  }

  private boolean isGuess(FieldRow row) {
    int usual = FieldStyle.width(standsFor(row), rows.record());
    String size = row.text().value(AttributeKind.SIZE);
    return size.equals(String.valueOf(usual))
        || (Masks.hasPrefix(row.name()) && size.matches("\\d+"));
  }

  private String standsFor(FieldRow row) {
    return Masks.standsFor(row, rows.record());
  }

  private static IntSummaryStatistics lengths(Table table, int column) {
    return table.rows().stream()
        .flatMap(row -> Stream.ofNullable(row.cells().get(column).value()))
        .map(String::stripTrailing)
        .mapToInt(value -> value.codePointCount(0, value.length()))
        .summaryStatistics();
  }

  private static FieldRow sized(FieldRow row, String size) {
    return row.with(row.text().with(AttributeKind.SIZE, size));
  }

  /** What a target had in fixed columns before. It may have moved up, or got another address. */
  private static Set<String> valuesBefore(JobDraft earlier, DraftTarget target) {
    return earlier.targets().stream()
        .filter(old -> old.index() == target.index() || old.address().equals(target.address()))
        .filter(DraftTarget::isFixed)
        .flatMap(old -> old.fields().rows().list().stream())
        .map(ColumnWidths::valueOf)
        .collect(Collectors.toSet());
  }

  /** A field that is copied anew differs from one that was widened before. */
  private static String valueOf(FieldRow row) {
    return row.value().text() + " " + row.text().value(AttributeKind.SIZE);
  }
}
