package org.sluice.engine.mask;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.PlanException;

/** Reads the dates that bound a range in a script. */
public final class IsoDays {
  private IsoDays() {}

  /**
   * Days since 1970.
   *
   * @throws PlanException if the literal is no ISO date
   */
  public static long of(Expr.Literal literal) {
    try {
      return LocalDate.parse(literal.text().strip()).toEpochDay();
    } catch (DateTimeParseException _) {
      throw new PlanException(
          literal.at(), BadValue.quote(literal.text()) + " is not a date such as \"2024-03-09\"");
    }
  }
}
