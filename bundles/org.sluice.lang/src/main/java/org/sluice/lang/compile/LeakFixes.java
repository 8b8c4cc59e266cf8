package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Placement;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.diagnostic.Fix;
import org.sluice.lang.diagnostic.TextEdit;
import org.sluice.lang.leak.Exposure;
import org.sluice.lang.leak.Route;
import org.sluice.lang.lexer.Lexer;
import org.sluice.lang.lexer.Literals;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.syntax.Statement;

/**
 * The quick fixes for a leak. Masking comes first, and nothing writes CLEAR unless it is chosen.
 */
final class LeakFixes {
  private LeakFixes() {}

  /** A call that protects a value. */
  private enum Remedy {
    MASK("Mask", "replace_chars", ""),
    VARY_NUMBER("Vary", "numeric_variance", ", \"PERCENT\", 10"),
    VARY_DATE("Vary", "date_variance", ", \"DAYS\", 30");

    private final String verb;
    private final String function;
    private final String arguments;

    Remedy(String verb, String function, String arguments) {
      this.verb = verb;
      this.function = function;
      this.arguments = arguments;
    }

    String label(String value) {
      return verb + " " + value + " with " + function;
    }

    String call(String value) {
      return function + "(" + value + arguments + ")";
    }

    /** Under a new name, so that the section's filters still test the real value. */
    String copy(String name, String value) {
      return "MASK_" + name + "=" + call(value);
    }
  }

  static List<Fix> forField(
      FieldSpec spec, Field field, Route route, List<AttributeKind> naming, boolean mayVary) {
    var clear = new Fix("Write " + field.name() + " in the clear", List.of(append(spec, "CLEAR")));
    Remedy remedy = remedy(spec, field, route, mayVary);
    Fix mask = remedy == null ? null : protect(spec, field, route, naming, remedy);
    return mask == null ? List.of(clear) : List.of(mask, clear);
  }

  /** Spells out the fields of an output that has none, with the personal ones masked. */
  static List<Fix> forWholeRecord(WholeRecord output, Exposure exposure) {
    Statement outfile = output.outfile();
    if (outfile == null) {
      return List.of();
    }
    var fields = new StringBuilder();
    for (Item item : output.items()) {
      if (!(item instanceof Item.Placed placed) || !Lexer.isName(placed.field().name())) {
        return List.of();
      }
      fields.append(outfile.keyword().source().lineEnd()).append("    ");
      fields.append(statement(placed, exposure.of(placed.field()) != null, output));
    }
    return List.of(
        Fix.of(
            "List the fields, masking the personal ones", outfile.endOfItems(), fields.toString()));
  }

  private static String statement(Item.Placed placed, boolean masked, WholeRecord output) {
    String name = placed.field().name();
    Placement placement = placed.placement();
    var items = new ArrayList<String>();
    String value = output.nameOf(placed.field());
    items.add(masked ? Remedy.MASK.copy(name, value) : value);
    if (!output.naming().isEmpty() && (masked || !placed.heading().equals(name))) {
      items.add(output.naming().getFirst() + "=" + Literals.quote(placed.heading()));
    }
    if (placement.position() != null) {
      items.add("POSITION=" + placement.position());
    }
    if (placement.size() != null) {
      items.add("SIZE=" + placement.size());
    }
    if (!placement.separator().isEmpty()) {
      items.add("SEPARATOR=" + Literals.quote(placement.separator()));
    }
    if (placement.frame() != null && !placement.frame().isEmpty()) {
      items.add("FRAME=" + Literals.quote(placement.frame()));
    }
    return "/FIELD=(" + String.join(", ", items) + ")";
  }

  /** Null where none would compile. */
  private static @Nullable Remedy remedy(
      FieldSpec spec, Field field, Route route, boolean mayVary) {
    Expr.Ref use = route.lastUse();
    if (use == null || spec.has(AttributeKind.PERSONAL)) {
      return null;
    }
    boolean allText = field.type().kind() == Kind.TEXT && use.type().kind() == Kind.TEXT;
    if (canHoldMaskedText(spec) && (allText || isCopy(spec, field))) {
      return Remedy.MASK;
    }
    if (!mayVary) {
      return null;
    }
    return switch (use.type().kind()) {
      case NUMBER -> Remedy.VARY_NUMBER;
      case DATE, TIMESTAMP -> Remedy.VARY_DATE;
      case TEXT, TIME, CONDITION -> null;
    };
  }

  /** Null where it would also change the input's use of a fragment. */
  private static @Nullable Fix protect(
      FieldSpec spec, Field field, Route route, List<AttributeKind> naming, Remedy remedy) {
    Expr.Ref use = route.lastUse();
    SourceText source = spec.statement().keyword().source();
    if (use == null || !source.holds(use.at())) {
      return null;
    }
    String written = source.text(use.at());
    String label = remedy.label(written);
    if (!isCopy(spec, field)) {
      return Fix.of(label, use.at(), remedy.call(written));
    }
    var edits = new ArrayList<TextEdit>();
    edits.add(new TextEdit(use.at(), remedy.copy(field.name(), written)));
    if (!naming.isEmpty() && naming.stream().noneMatch(spec::has)) {
      edits.add(append(spec, naming.getFirst() + "=" + Literals.quote(field.name())));
    }
    return new Fix(label, edits);
  }

  /** A name alone may also place an aggregate, whose own statement then uses the value. */
  private static boolean isCopy(FieldSpec spec, Field field) {
    return spec.isPlainName()
        && field.inputs().stream().noneMatch(Expr.Aggregate.class::isInstance);
  }

  private static boolean canHoldMaskedText(FieldSpec spec) {
    DataType declared = spec.declaredType();
    return (declared == null || declared.kind() == Kind.TEXT)
        && !spec.looksNumeric()
        && !spec.has(AttributeKind.FORMAT);
  }

  private static TextEdit append(FieldSpec spec, String attribute) {
    return new TextEdit(spec.statement().endOfItems(), ", " + attribute);
  }
}
