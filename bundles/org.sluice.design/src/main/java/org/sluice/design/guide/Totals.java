package org.sluice.design.guide;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.sluice.design.job.Aggregate;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.DraftTarget;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.RecordField;
import org.sluice.engine.plan.DataType;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.edit.FieldNames;

/** Aggregates as a user picks them and reads them. */
public final class Totals {
  public static final List<StatementKind> FUNCTIONS =
      List.of(
          StatementKind.SUM,
          StatementKind.COUNT,
          StatementKind.AVERAGE,
          StatementKind.MINIMUM,
          StatementKind.MAXIMUM);

  private Totals() {}

  /**
   * An aggregate under a name that is still free.
   *
   * @param group the field whose change ends a group; empty for one total of all rows
   */
  public static Aggregate of(
      StatementKind function,
      String field,
      String group,
      boolean running,
      Collection<String> takenNames) {
    String from = function == StatementKind.COUNT ? "" : field;
    String name = new FieldNames(takenNames).next(function + " " + RecordField.nameIn(from));
    return new Aggregate(function, name, from, group, "", running);
  }

  /** Gives a target its aggregates. A new one of amounts is written as they are, with decimals. */
  public static JobDraft apply(DraftTarget target, List<Aggregate> aggregates) {
    JobDraft draft = target.withAggregates(aggregates);
    for (Aggregate added : aggregates) {
      if (!target.aggregates().contains(added)) {
        draft = typed(draft.target(target.index()).fields(), added);
      }
    }
    return draft;
  }

  private static JobDraft typed(DraftFields fields, Aggregate aggregate) {
    Optional<DataType> amount =
        fields.draft().fields().stream()
            .filter(field -> field.reference().equals(aggregate.from()))
            .map(field -> field.type().dataType())
            .filter(type -> type == DataType.NUMERIC || type == DataType.CURRENCY)
            .findFirst();
    Optional<DraftField> result =
        fields.list().stream().filter(field -> field.name().equals(aggregate.name())).findFirst();
    return amount.isPresent() && result.isPresent()
        ? fields.change(result.get().index(), result.get().definition().withType(amount.get()))
        : fields.draft();
  }

  public static String wording(StatementKind function) {
    return function.name().charAt(0) + function.name().substring(1).toLowerCase(Locale.ROOT);
  }

  public static String wording(Aggregate aggregate) {
    return wording(aggregate.function())
        + clause(" of ", aggregate.from())
        + clause(" for each ", aggregate.breakOn())
        + clause(" where ", aggregate.where())
        + (aggregate.running() ? ", running" : "");
  }

  private static String clause(String words, String value) {
    return value.isEmpty() ? "" : words + value;
  }
}
