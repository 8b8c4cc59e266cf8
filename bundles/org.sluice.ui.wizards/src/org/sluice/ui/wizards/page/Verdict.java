package org.sluice.ui.wizards.page;

import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.dialogs.IMessageProvider;

/** What a form says of its own state, in a sentence that tells the user what to do. */
public record Verdict(Kind kind, String message) {
  public static final Verdict FINE = new Verdict(Kind.FINE, "");

  /** In rising order of weight. */
  public enum Kind {
    FINE(IMessageProvider.NONE),
    WARNING(IMessageProvider.WARNING),
    MISSING(IMessageProvider.INFORMATION),
    WRONG(IMessageProvider.ERROR);

    private final int icon;

    Kind(int icon) {
      this.icon = icon;
    }
  }

  /** The user may go on, but should know. */
  public static Verdict warning(String message) {
    return new Verdict(Kind.WARNING, message);
  }

  /** Something is still to be entered or awaited, which is nobody's mistake. */
  public static Verdict missing(String message) {
    return new Verdict(Kind.MISSING, message);
  }

  public static Verdict wrong(String message) {
    return new Verdict(Kind.WRONG, message);
  }

  /** Wrong if there is a problem. */
  public static Verdict of(Optional<String> problem) {
    return problem.map(Verdict::wrong).orElse(FINE);
  }

  public boolean complete() {
    return kind.compareTo(Kind.MISSING) < 0;
  }

  /** The first of the two that stops the user, else the first that warns. */
  public Verdict and(Supplier<Verdict> next) {
    if (!complete()) {
      return this;
    }
    Verdict other = next.get();
    return other.kind.compareTo(kind) > 0 ? other : this;
  }

  int icon() {
    return message.isEmpty() ? IMessageProvider.NONE : kind.icon;
  }
}
