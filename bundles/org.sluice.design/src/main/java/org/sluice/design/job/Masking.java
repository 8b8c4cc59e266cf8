package org.sluice.design.job;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Kind;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.TypeName;
import org.sluice.lang.edit.FieldNames;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.edit.UnwritableException;

/** Puts rules on the fields of one section, and takes them off. */
final class Masking {
  private final FieldRows rows;
  private final Part part;
  private final FieldNames names;

  Masking(FieldRows rows, Part part) {
    this.rows = rows;
    this.part = part;
    this.names = new FieldNames(rows.record().names());
  }

  StatementText apply(DraftField field, FieldRule rule) {
    if (field.value().kind() == FieldValue.Kind.STORED) {
      throw new UnwritableException("Apply the rule to a target's copy of " + field.name() + ".");
    }
    FieldValue value = FieldValue.of(rule.spelling().apply(field.operand()));
    FieldDefinition masked =
        field
            .definition()
            .withName(field.name())
            .withValue(value)
            .withType(typeUnder(rule, value, field))
            .withClear(false);
    if (part == Part.OUTPUT && rows.list().get(field.index()).isPlain()) {
      masked = masked.withName(names.next(Masks.PREFIX + field.name())).withColumn(field.column());
    }
    return written(masked, field);
  }

  /** Makes a masked field a copy of what it masks. */
  StatementText remove(DraftField field) {
    FieldDefinition old = field.definition();
    String name =
        Masks.hasPrefix(field.name()) ? RecordField.nameIn(field.operand()) : field.name();
    boolean needsColumn =
        !old.column().equals(name) || rows.record().outsideName(field.operand(), List.of()) != null;
    return written(
        old.withName(name)
            .withValue(FieldValue.copy(field.operand()))
            .withType(old.type() == null ? null : operandType(field))
            .withColumn(needsColumn ? old.column() : ""),
        field);
  }

  /** The type that a field is to state once a rule gives it a value. */
  private @Nullable DataType typeUnder(FieldRule rule, FieldValue value, DraftField field) {
    DataType stated = field.definition().type();
    DataType present = field.type().dataType();
    if (present.kind() == Kind.TEXT) {
      Field operand = rows.record().field(field.operand());
      boolean madeText = field.masked() && operand != null && operand.type().kind() != Kind.TEXT;
      return madeText && !rule.givesText() ? operandType(field) : stated;
    }
    if (rule.givesText()) {
      return DataType.ASCII;
    }
    // Unlike a call, a set does not take its type from a value.
    return value.kind() == FieldValue.Kind.SET && present.isDeclarable() ? present : stated;
  }

  private @Nullable DataType operandType(DraftField field) {
    TypeName name = TypeName.ALL.find(rows.record().declarableType(field.operand()));
    return name == null ? null : name.type();
  }

  private StatementText written(FieldDefinition definition, DraftField field) {
    return definition.into(
        rows.list().get(field.index()).text(), field.definition(), rows.style().naming());
  }
}
