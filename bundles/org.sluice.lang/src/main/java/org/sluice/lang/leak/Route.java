package org.sluice.lang.leak;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;

/**
 * The way that a personal value takes, from the field that is marked.
 *
 * @param steps the names of the fields and functions on the way; a long way has a gap in its middle
 * @param lastUse where the last field on the way is used; null at the start
 * @param encrypted whether the value is a ciphertext by now
 * @param flaw what the steps do not show, such as why a protection function on the way does not
 *     count
 */
public record Route(
    List<String> steps, Expr.@Nullable Ref lastUse, boolean encrypted, @Nullable String flaw) {
  private static final int MOST_STEPS = 9;

  static Route from(Field personal) {
    return new Route(List.of(personal.name()), null, false, null);
  }

  public String origin() {
    return steps.getFirst();
  }

  Route usedAt(Expr.Ref use) {
    return new Route(steps, use, encrypted, flaw);
  }

  Route asEncrypted() {
    return new Route(steps, lastUse, true, null);
  }

  Route asDecrypted() {
    return new Route(steps, lastUse, false, flaw);
  }

  Route despite(String reason) {
    return new Route(steps, lastUse, encrypted, reason);
  }

  /** A copy under the same name is no step of its own. */
  Route through(String step) {
    if (step.equalsIgnoreCase(steps.getLast())) {
      return this;
    }
    var longer = new ArrayList<>(steps);
    longer.add(step);
    if (longer.size() > MOST_STEPS) {
      longer.remove(MOST_STEPS / 2);
      longer.set(MOST_STEPS / 2, "...");
    }
    return new Route(List.copyOf(longer), lastUse, encrypted, flaw);
  }

  /** For example {@code ssn -> trim() -> shown}. */
  @Override
  public String toString() {
    return String.join(" -> ", steps);
  }
}
