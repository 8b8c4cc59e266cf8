package org.sluice.lang.compile;

import java.math.BigDecimal;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Rejects;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** Reads the statements of a section that set one value. */
final class Settings {
  private final Context context;
  private final Section section;

  Settings(Context context, Section section) {
    this.context = context;
    this.section = section;
  }

  /**
   * Null if the section lacks the statement. It may be repeated, as by a fragment, if it agrees.
   */
  <T> @Nullable T read(StatementKind kind, Function<Term, @Nullable T> reader) {
    T found = null;
    for (Statement statement : section.all(kind)) {
      T value = reader.apply(statement.value());
      if (found == null) {
        found = value;
      } else if (value != null && !value.equals(found)) {
        context.error(statement.at(), kind.keyword() + " is stated twice, with different values");
      }
    }
    return found;
  }

  long whole(StatementKind kind, long most, long unstated) {
    Long value = read(kind, term -> context.values().whole(term, kind.keyword(), 0, most));
    return value == null ? unstated : value;
  }

  @Nullable Rejects rejects() {
    Statement reject = section.first(StatementKind.REJECT);
    Statement limit = section.first(StatementKind.MAXREJECT);
    if (reject == null && limit != null) {
      context.error(limit.at(), "/MAXREJECT needs a /REJECT file in the same section");
    }
    String path = read(StatementKind.REJECT, context.values()::path);
    if (reject == null || path == null) {
      return null;
    }
    Rejects limited = read(StatementKind.MAXREJECT, term -> limited(path, term, reject.at()));
    return limited != null ? limited : Rejects.withDefaultLimit(path, reject.at());
  }

  private @Nullable Rejects limited(String path, Term limit, Span at) {
    String text = context.values().text(limit);
    if (text == null) {
      return null;
    }
    if (text.matches("\\d{1,18}")) {
      return new Rejects(path, Long.parseLong(text), BigDecimal.ZERO, at);
    }
    if (text.matches("(100|\\d{1,2}(\\.\\d{1,18})?)%")) {
      return new Rejects(path, 0, new BigDecimal(text.replace("%", "")), at);
    }
    context.error(limit.at(), "/MAXREJECT takes a count, or a share from 0% to 100%");
    return null;
  }
}
