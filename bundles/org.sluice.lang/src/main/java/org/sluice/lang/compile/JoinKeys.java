package org.sluice.lang.compile;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Relation;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.typing.Expressions;

/** Reads the keys of a join from its condition, and explains a condition that names none. */
final class JoinKeys {
  private static final String OTHER_TESTS = "; put any other test in an /INCLUDE";

  private final Context context;
  private final Input left;
  private final Input right;
  private final Set<Integer> leftFields;

  private enum Side {
    LEFT,
    RIGHT
  }

  JoinKeys(Context context, Input left, Input right) {
    this.context = context;
    this.left = left;
    this.right = right;
    this.leftFields = left.fields().stream().map(Field::id).collect(Collectors.toSet());
  }

  /** Each comparison has the left input's value first. */
  List<Expr.Comparison> of(Expr condition) {
    if (condition instanceof Expr.All all) {
      return all.conditions().stream().flatMap(each -> of(each).stream()).toList();
    }
    if (!(condition instanceof Expr.Comparison test) || test.relation() != Relation.EQ) {
      context.error(
          condition.at(), "a join matches keys with EQ, and several with AND" + OTHER_TESTS);
      return List.of();
    }
    Set<Side> first = sidesOf(test.left());
    Set<Side> second = sidesOf(test.right());
    if (first.size() != 1 || second.size() != 1 || first.equals(second)) {
      context.error(test.at(), notOneOfEach(first, second));
      return List.of();
    }
    return List.of(
        first.contains(Side.LEFT)
            ? key(test.left(), test.right(), test.at())
            : key(test.right(), test.left(), test.at()));
  }

  private Set<Side> sidesOf(Expr value) {
    var sides = EnumSet.noneOf(Side.class);
    value.visit(
        each -> {
          if (each instanceof Expr.Ref ref) {
            sides.add(leftFields.contains(ref.field()) ? Side.LEFT : Side.RIGHT);
          }
        });
    return sides;
  }

  private String notOneOfEach(Set<Side> first, Set<Side> second) {
    String rule = "a join compares a value of " + left.alias() + " with one of " + right.alias();
    if (first.size() == 1 && first.equals(second)) {
      String alias = (first.contains(Side.LEFT) ? left : right).alias();
      return rule + ", but both of these are of " + alias + "; write each field after its alias";
    }
    return rule + OTHER_TESTS;
  }

  private Expr.Comparison key(Expr one, Expr other, Span at) {
    warnOfBlanks(one, other);
    return new Expr.Comparison(Relation.EQ, comparedWith(one, other), comparedWith(other, one), at);
  }

  /** Text is read as a date beside a date and as a number beside a number, as in any comparison. */
  private static Expr comparedWith(Expr value, Expr other) {
    Kind kind = other.type().kind();
    if (value.type().kind() != Kind.TEXT || (kind != Kind.NUMBER && !kind.isTemporal())) {
      return value;
    }
    return Expressions.as(value, kind == Kind.NUMBER ? ValueType.NUMBER : other.type());
  }

  private void warnOfBlanks(Expr one, Expr other) {
    if (one instanceof Expr.Ref first
        && other instanceof Expr.Ref second
        && one.type().kind() == Kind.TEXT
        && other.type().kind() == Kind.TEXT
        && columns(first) != columns(second)) {
      Expr.Ref wider = columns(first) > columns(second) ? first : second;
      context.warning(
          wider.at(),
          "%s keeps the blanks of its %d columns, so a shorter key never matches it; compare the keys with trim()"
              .formatted(wider.name(), columns(wider)));
    }
  }

  /** 0 unless the field is padded to a width. */
  private int columns(Expr.Ref field) {
    return context.field(field).source() instanceof Source.Fixed(int _, Integer size)
            && size != null
        ? size
        : 0;
  }
}
