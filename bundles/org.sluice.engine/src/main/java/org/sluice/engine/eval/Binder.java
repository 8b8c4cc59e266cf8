package org.sluice.engine.eval;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.fake.Piece;
import org.sluice.engine.number.NumberParser;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.random.RandomValues;
import org.sluice.engine.time.DateParser;

/** Binds the expressions of one field, filter or key, in the form that their user needs. */
public final class Binder {
  private final Scope scope;
  private final String owner;

  /** The owner is what messages name, such as "field total". */
  public Binder(Scope scope, String owner) {
    this.scope = scope;
    this.owner = owner;
  }

  public Scope scope() {
    return scope;
  }

  public Frame frame() {
    return scope.frame();
  }

  public String owner() {
    return owner;
  }

  /** The owner, for a fault whose message shows no value. */
  public Subject subject() {
    return new Subject(owner, true, null);
  }

  /** The field itself, for a value of it that cannot be written. */
  public Subject subject(Field field) {
    Expr use = field.usedAt(field.at());
    return new Subject(
        "field " + field.name(), scope.lineage().isSecret(use), scope.lineage().storedOrigin(use));
  }

  /** Whom to name when this expression's value is bad: the input field, if it is only that. */
  public Subject subject(Expr expr) {
    Field stored = scope.lineage().storedOrigin(expr);
    String label = stored == null ? owner : "field " + stored.name();
    return new Subject(label, scope.lineage().isSecret(expr), stored);
  }

  /** The value as its own type spells it. */
  public Node<Texts> text(Expr expr) {
    return new Spellings(this, expr.type(), null, false).of(expr);
  }

  /** The value as a field of that type holds it. */
  public Node<Texts> spelt(
      Expr expr, ValueType type, @Nullable Integer precision, boolean thousands) {
    return new Spellings(this, type, precision, thousands).of(expr);
  }

  public Node<Numbers> number(Expr expr) {
    if (expr instanceof Expr.Choice choice) {
      return Choices.of(this, choice, new Numbers(), this::number, Choices::copyNumber);
    }
    if (expr instanceof Expr.Literal literal) {
      return Constants.number(frame(), literal);
    }
    return asNumbers(expr, natural(expr));
  }

  /** A division that is rounded at once, which spares the digits that rounding would drop. */
  public Node<Numbers> quotient(Expr.Arithmetic division, int decimals) {
    return scope.observed(division, Calculations.quotient(this, division, decimals));
  }

  /** The value as a date or time; text is read as the given type. */
  public Node<Moments> moment(Expr expr, ValueType typeOfText) {
    ValueType type = expr.type().kind().isTemporal() ? expr.type() : typeOfText;
    if (expr instanceof Expr.Choice choice) {
      return Choices.of(
          this, choice, new Moments(), each -> moment(each, type), Choices::copyMoment);
    }
    if (expr instanceof Expr.Literal literal) {
      return Constants.moment(frame(), literal, type);
    }
    return asMoments(expr, expr.type().kind() == Kind.NUMBER ? text(expr) : natural(expr), type);
  }

  /** A test that decides for which records something else is computed. */
  public Node<Flags> guard(Expr expr) {
    return scope().guard(() -> test(expr));
  }

  public Node<Flags> test(Expr expr) {
    if (expr instanceof Expr.Choice choice) {
      return Choices.of(this, choice, new Flags(), this::test, Choices::copyFlag);
    }
    Node<?> node = natural(expr);
    return new Node<>((Flags) node.values(), node.step());
  }

  Node<Numbers> asNumbers(Expr expr, Node<?> natural) {
    return asNumbers(expr, natural, expr.type());
  }

  Node<Numbers> asNumbers(Expr expr, Node<?> natural, ValueType type) {
    if (natural.values() instanceof Numbers numbers) {
      return new Node<>(numbers, natural.step());
    }
    var texts = (Texts) natural.values();
    var parser = new NumberParser(type);
    RowRule<Numbers> rule = (row, out) -> parser.parse(texts, row, out);
    Node<Numbers> parsed =
        frame().map(new Numbers(), subject(expr), List.of(Node.filled(texts)), rule);
    var others = new Rows();
    return new Node<>(
        parsed.values(),
        rows -> {
          natural.evaluate(rows);
          parser.parsePlain(texts, rows, parsed.values(), others);
          parsed.evaluate(others);
        });
  }

  Node<Moments> asMoments(Expr expr, Node<?> natural, ValueType type) {
    if (natural.values() instanceof Moments moments) {
      return new Node<>(moments, natural.step());
    }
    var texts = (Texts) natural.values();
    var parser = new DateParser(type);
    return frame()
        .map(
            new Moments(),
            subject(expr),
            List.of(natural),
            (row, out) -> parser.parse(texts, row, out));
  }

  /** The value in whichever form it arises. */
  Node<?> natural(Expr expr) {
    return switch (expr) {
      case Expr.Literal literal -> frame().constant(literal.text());
      case Expr.Ref ref -> scope.field(ref);
      case Expr.RecordNumber _ -> scope.observed(expr, scope.recordNumber());
      case Expr.Aggregate aggregate -> scope.observed(expr, scope.aggregate(aggregate, this));
      case Expr.Draw draw -> scope.observed(expr, scope.draw(draw, this));
      case Expr.Random random -> {
        Piece values = RandomValues.of(random);
        yield scope.observed(expr, Inventions.of(scope, expr, () -> values));
      }
      case Expr.Conversion conversion -> text(conversion.value());
      case Expr.Choice choice -> text(choice);
      case Expr.Arithmetic arithmetic -> scope.observed(expr, Calculations.of(this, arithmetic));
      case Expr.Call call -> scope.observed(expr, scope.call(call, this));
      case Expr.Condition condition -> scope.observed(expr, Conditions.of(this, condition));
    };
  }
}
