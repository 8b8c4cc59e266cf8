package org.sluice.lang.compile;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Operator;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.typing.Expressions;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.symbols.Symbol;
import org.sluice.lang.syntax.Arguments;
import org.sluice.lang.syntax.Attribute;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** Compiles the fields whose value is a copy, an expression, a choice or a counter. */
final class DerivedFields {
  private final Context context;
  private final TermCompiler terms;
  private final boolean decimalComma;

  DerivedFields(Context context, TermCompiler terms, boolean decimalComma) {
    this.context = context;
    this.terms = terms;
    this.decimalComma = decimalComma;
  }

  /** Compiles a field that gives its name a new meaning, and returns that meaning. */
  Symbol define(FieldSpec spec) {
    if (spec.name().equalsIgnoreCase(Words.SEQUENCER.name())
        && spec.expression() instanceof Term.Literal) {
      context.warning(
          spec.at(), "this makes SEQUENCER a constant; to count from a number, use ROWID");
    }
    Field field = field(spec, spec.name(), value(spec));
    List<Span> declarations = spec.nameToken() == null ? List.of() : List.of(spec.at());
    return context
        .symbols()
        .declare(new Symbol(Symbol.Kind.FIELD, spec.name(), declarations, spec.statement(), field));
  }

  /** Compiles a field that is only a name. It keeps the script's spelling, less any alias. */
  @Nullable Field copy(FieldSpec spec) {
    Expr value = terms.value(spec.statement().value());
    String written = spec.name();
    boolean qualified = value instanceof Expr.Ref ref && !ref.name().equalsIgnoreCase(written);
    return field(
        spec, qualified ? written.substring(written.lastIndexOf('.') + 1) : written, value);
  }

  private @Nullable Field field(FieldSpec spec, String name, @Nullable Expr value) {
    if (value == null) {
      return null;
    }
    ValueType type = FieldTypes.of(context, spec, value.type(), decimalComma);
    if (type == null
        || !context.passes(() -> Expressions.checkAssignable(value, type, spec.at()))) {
      return null;
    }
    boolean number = type.kind() == Kind.NUMBER;
    var source =
        new Source.Derived(
            value, number ? spec.precision() : null, number && spec.has(AttributeKind.MILL));
    return context.newField(name, type, source, spec.has(AttributeKind.PERSONAL), spec.at());
  }

  private @Nullable Expr value(FieldSpec spec) {
    resolveSetKeys(spec.statement());
    Term expression = spec.expression();
    List<Attribute> attributes = spec.valueAttributes();
    int allowed = expression == null ? 1 : 0;
    if (attributes.size() > allowed) {
      Attribute second = attributes.get(allowed);
      context.error(
          second.word().span(),
          spec.name() + " has a value already, so it cannot take " + second.kind());
    }
    if (expression != null) {
      return terms.value(expression);
    }
    Attribute attribute = attributes.getFirst();
    if (attribute.kind() == AttributeKind.ROWID) {
      return counter(spec);
    }
    return attribute.kind() == AttributeKind.IF ? terms.value(attribute.value()) : null;
  }

  /** Sets cannot be drawn from yet, but their keys are uses of fields all the same. */
  private void resolveSetKeys(Statement statement) {
    for (Arguments.SetPart part : statement.arguments().set()) {
      if (part instanceof Arguments.SetPart.Keys keys) {
        keys.keys().forEach(terms::value);
      }
    }
  }

  /** {@code start + (SEQUENCER - 1) * step}, as a whole number. */
  private @Nullable Expr counter(FieldSpec spec) {
    String text = spec.text(AttributeKind.ROWID);
    if (text == null) {
      return null;
    }
    Span at = spec.at(AttributeKind.ROWID);
    Matcher parts = Pattern.compile("\\s*(-?\\d+)\\s*(?:,\\s*(-?\\d+)\\s*)?").matcher(text);
    if (!parts.matches()) {
      context.error(at, "ROWID takes whole numbers, as in ROWID=\"100,10\"");
      return null;
    }
    String step = requireNonNullElse(parts.group(2), "1");
    return context.checked(
        () -> {
          Expr earlier =
              Expressions.arithmetic(
                  Operator.SUBTRACT, new Expr.RecordNumber(at), Expressions.number("1", at), at);
          Expr steps =
              Expressions.arithmetic(Operator.MULTIPLY, earlier, Expressions.number(step, at), at);
          return Expressions.arithmetic(
              Operator.ADD, Expressions.number(parts.group(1), at), steps, at);
        });
  }
}
