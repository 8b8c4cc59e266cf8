package org.sluice.ui.privacy.protect;

import static java.util.Objects.requireNonNull;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.sluice.design.protect.Protection;

/** The plan that the wizard's pages share. */
final class PlanDraft {
  private @Nullable Order order;
  private @Nullable Protection protection;

  /** What the plan was proposed for; null while there is none. */
  @Nullable Order order() {
    return order;
  }

  void start(Order asked, Protection proposed) {
    order = asked;
    protection = proposed;
  }

  void discard() {
    order = null;
    protection = null;
  }

  /** Once there is an order. */
  Protection get() {
    return requireNonNull(protection);
  }

  void change(UnaryOperator<Protection> change) {
    protection = change.apply(get());
  }
}
