package org.sluice.engine.eval;

import java.util.function.Supplier;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.fake.Piece;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.random.Dice;

/** Binds values that come from nothing but chance. */
public final class Inventions {
  private Inventions() {}

  /** The expression is the rule whose numbers the piece gets. */
  public static Node<Texts> of(Scope scope, Expr rule, Supplier<? extends Piece> maker) {
    Dice dice = scope.dice(rule);
    Texts result = scope.frame().own(new Texts());
    return new Node<>(
        result,
        rows -> {
          Piece piece = maker.get();
          for (int i = 0; i < rows.count(); i++) {
            piece.put(dice.roll(rows.get(i)), result, rows.get(i));
          }
        });
  }
}
