package org.sluice.lang.compile;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.DataType;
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
import org.sluice.lang.syntax.Attribute;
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
    checkOneValue(spec);
    Field field = isGenerated(spec) ? generated(spec) : field(spec, spec.name(), value(spec));
    List<Span> declarations = spec.nameToken() == null ? List.of() : List.of(spec.at());
    return context
        .symbols()
        .declare(new Symbol(Symbol.Kind.FIELD, spec.name(), declarations, spec.statement(), field));
  }

  /** Compiles a field that is only a name. It keeps the script's spelling, less any alias. */
  @Nullable Field copy(FieldSpec spec) {
    Expr value = terms.value(spec.statement().value());
    String written = spec.name();
    boolean qualified =
        value instanceof Expr.Aggregate
            || (value instanceof Expr.Ref ref && !ref.name().equalsIgnoreCase(written));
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
    return field(spec, name, value, type);
  }

  private Field field(FieldSpec spec, String name, Expr value, ValueType type) {
    boolean number = type.kind() == Kind.NUMBER;
    var source =
        new Source.Derived(
            value, number ? spec.precision() : null, number && spec.has(AttributeKind.MILL));
    return context.newField(name, type, source, spec.has(AttributeKind.PERSONAL), spec.at());
  }

  private void checkOneValue(FieldSpec spec) {
    List<Attribute> attributes = spec.valueAttributes();
    int allowed = spec.expression() == null ? 1 : 0;
    if (attributes.size() > allowed) {
      Attribute second = attributes.get(allowed);
      context.error(
          second.word().span(),
          spec.name() + " has a value already, so it cannot take " + second.kind());
    }
  }

  /** A mere name is defined only in an input that generates its records. */
  private static boolean isGenerated(FieldSpec spec) {
    return spec.expression() == null
        && !spec.has(AttributeKind.IF)
        && !spec.has(AttributeKind.ROWID);
  }

  /** Such a field's type comes first, and says what its value is to be. */
  private @Nullable Field generated(FieldSpec spec) {
    ValueType type = FieldTypes.of(context, spec, ValueType.TEXT, decimalComma);
    if (type == null) {
      return null;
    }
    Expr value =
        spec.has(AttributeKind.SET)
            ? SetCompiler.compile(context, terms, spec.setParts(), type)
            : RandomFields.of(context, spec, type);
    return value == null ? null : field(spec, spec.name(), value, type);
  }

  private @Nullable Expr value(FieldSpec spec) {
    Term expression = spec.expression();
    if (expression != null) {
      return terms.value(expression);
    }
    Attribute attribute = spec.valueAttributes().getFirst();
    return attribute.kind() == AttributeKind.ROWID ? counter(spec) : terms.value(attribute.value());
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
          return new Expr.Arithmetic(
              Operator.ADD,
              Expressions.number(parts.group(1), at),
              steps,
              ValueType.of(DataType.WHOLE_NUMBER),
              at);
        });
  }
}
