package org.sluice.ui.wizards.layout;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.FieldValue;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.Addresses;
import org.sluice.ui.Icon;
import org.sluice.ui.wizards.page.Verdict;

/** How the dialogs word a field. */
final class FieldTexts {
  private FieldTexts() {}

  static String kind(DraftField field) {
    return switch (field.value().kind()) {
      case STORED, COPY -> "Field";
      case EXPRESSION -> "Function";
      case CONDITION -> "Condition";
      case SET -> Addresses.namesTable(field.value().text()) ? "Table lookup" : "Set";
      case GENERATED -> "Generated";
    };
  }

  static Image icon(DraftField field) {
    if (field.masked()) {
      return Icon.MASKED.image();
    }
    return (field.value().kind() == FieldValue.Kind.COPY ? Icon.FIELD : Icon.FUNCTION).image();
  }

  static String type(ValueType type) {
    return type.dataType().isDeclarable() ? type.dataType().name() : DataType.NUMERIC.name();
  }

  static String protection(DraftField field) {
    if (field.exposed()) {
      return "Exposed";
    }
    return field.definition().clear() ? "Kept clear" : field.masked() ? "Masked" : "";
  }

  static @Nullable Image protectionIcon(DraftField field) {
    return field.exposed()
        ? PlatformUI.getWorkbench().getSharedImages().getImage(ISharedImages.IMG_OBJS_WARN_TSK)
        : null;
  }

  /** Warns of the personal values that some fields would write. */
  static Verdict exposure(List<DraftField> fields) {
    List<String> exposed =
        fields.stream().filter(DraftField::exposed).map(DraftField::name).toList();
    if (!exposed.isEmpty()) {
      String others = exposed.size() == 1 ? "" : " and %,d more".formatted(exposed.size() - 1);
      return Verdict.warning(
          "Personal data would leave unprotected through %s%s. Apply a rule, remove the field, or keep it clear."
              .formatted(exposed.getFirst(), others));
    }
    return Verdict.FINE;
  }

  /** Warns of what a change entails if one of some fields stands in an included file. */
  static Verdict sharing(List<DraftField> fields) {
    return fields.stream()
        .flatMap(field -> Stream.ofNullable(field.fragment()))
        .findFirst()
        .map(
            file ->
                Verdict.warning(
                    "This layout comes from %s, which other jobs may share. A change copies it into this job, and leaves that file alone."
                        .formatted(file.getFileName())))
        .orElse(Verdict.FINE);
  }
}
