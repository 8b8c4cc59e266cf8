package org.sluice.lang.diagnostic;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Span;

/** Something to tell the author of a script. The command line prints it; an editor marks it. */
public record Diagnostic(Severity severity, Span at, String message, List<Fix> fixes) {
  public Diagnostic {
    fixes = List.copyOf(fixes);
  }

  public static Diagnostic error(Span at, String message, Fix... fixes) {
    return new Diagnostic(Severity.ERROR, at, message, List.of(fixes));
  }

  public static Diagnostic warning(Span at, String message, Fix... fixes) {
    return new Diagnostic(Severity.WARNING, at, message, List.of(fixes));
  }

  /** An error that, given a better spelling for the text at its place, proposes that. */
  public static Diagnostic misspelt(Span at, String message, @Nullable String better) {
    return better == null
        ? error(at, message)
        : error(
            at,
            message + "; did you mean " + better + "?",
            Fix.of("Change to " + better, at, better));
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** The message as a dialog shows it, with a capital and a full stop. */
  public String sentence() {
    String capital = message.substring(0, 1).toUpperCase(Locale.ROOT) + message.substring(1);
    return message.endsWith("?") ? capital : capital + ".";
  }

  /** For example {@code job.scl:12:9: error: unknown field SNN; did you mean SSN?} */
  public String render() {
    return at + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
  }
}
