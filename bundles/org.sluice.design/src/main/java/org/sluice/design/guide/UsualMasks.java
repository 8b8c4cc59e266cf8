package org.sluice.design.guide;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.DataClass;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.design.dataclass.Finding;
import org.sluice.design.dataclass.StandardClass;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.DraftSample;
import org.sluice.design.job.FieldRule;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.RecordField;
import org.sluice.design.rule.FunctionCall;
import org.sluice.design.rule.Recipe;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.resource.Surroundings;

/** Masks every personal field at one stroke, in ways that need no key and no set-up. */
public final class UsualMasks {
  private static final int SAMPLE_ROWS = 100;
  private static final Recipe WHOLE = FunctionCall.of("replace_chars", "*");

  private UsualMasks() {}

  /** Samples the sources, as the values tell an address from a card number. */
  public static JobDraft applyTo(JobDraft draft, Surroundings surroundings) {
    DraftSample sample = DraftSample.ofRecord(draft, surroundings, SAMPLE_ROWS, () -> false);
    List<String> columns = draft.fields().stream().map(RecordField::reference).toList();
    DataClasses classes = DataClasses.of(draft.folder());
    JobDraft masked = draft;
    for (int target = 0; target < draft.targets().size(); target++) {
      DraftFields fields = masked.target(target).fields();
      Map<Integer, FieldRule> rules = new HashMap<>();
      for (DraftField field : fields.list()) {
        if (field.exposed()) {
          int column = columns.indexOf(field.operand());
          Optional<Finding> finding =
              classes.classify(field.column(), column < 0 ? List.of() : sample.values(column));
          Recipe recipe = recipeFor(field.type(), finding.map(Finding::dataClass).orElse(null));
          rules.put(field.index(), new FieldRule(recipe::spell, recipe.givesText()));
        }
      }
      masked = fields.apply(rules);
    }
    return masked;
  }

  private static Recipe recipeFor(ValueType type, @Nullable DataClass found) {
    if (type.kind() == Kind.DATE || type.kind() == Kind.TIMESTAMP) {
      return FunctionCall.of("date_variance", "YEARS", "1");
    }
    if (!(found instanceof StandardClass standard)) {
      return WHOLE;
    }
    return switch (standard) {
      case EMAIL -> FunctionCall.of("mask_email", "*");
      case CARD, IBAN -> FunctionCall.of("mask", "*", "KEEP_LAST", "4", "KEEP_FORMAT");
      case PHONE -> FunctionCall.of("mask", "*", "KEEP_LAST", "2", "KEEP_FORMAT");
      case PERSON_NAME -> FunctionCall.of("mask", "*", "KEEP_FIRST", "1");
      case IP_ADDRESS, NATIONAL_ID, SECRET, POSTAL_CODE, STREET_ADDRESS, BIRTH_DATE, FREE_TEXT ->
          WHOLE;
    };
  }
}
