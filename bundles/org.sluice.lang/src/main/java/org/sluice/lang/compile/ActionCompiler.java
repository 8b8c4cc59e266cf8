package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Key;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.typing.Expressions;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Placing;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.catalog.TypeName;
import org.sluice.lang.diagnostic.Fix;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.structure.Section;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.syntax.Arguments;
import org.sluice.lang.syntax.Attribute;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** Compiles any action but a join. A job without one sorts whole records. */
final class ActionCompiler {
  private final Context context;
  private final Scope scope;
  private final TermCompiler terms;

  ActionCompiler(Context context, NamedConditions conditions, Scope scope) {
    this.context = context;
    this.scope = scope;
    this.terms = new TermCompiler(context, conditions, scope);
  }

  Action compile() {
    Section section = context.sections().action();
    if (section == null) {
      return new Action.Sort(List.of(), Action.Duplicates.KEEP_ALL);
    }
    context.symbols().add(section, scope);
    List<Key> keys = keys(section);
    Action.Duplicates duplicates = duplicates(section);
    if (section.hasHead(StatementKind.REPORT)) {
      Fix fix = Fix.of("Change /REPORT to /SORT", section.head().at(), "/SORT");
      refuseSorting(context, section, "/REPORT keeps the order of the input", fix);
      return new Action.Report();
    }
    if (section.hasHead(StatementKind.CHECK)) {
      for (Statement only : section.all(StatementKind.DUPLICATESONLY)) {
        context.error(only.at(), "/DUPLICATESONLY needs /SORT or /MERGE; /CHECK drops no record");
      }
      return new Action.Check(keys, duplicates);
    }
    return section.hasHead(StatementKind.MERGE)
        ? new Action.Merge(keys, duplicates)
        : new Action.Sort(keys, duplicates);
  }

  /** Reports the first statement of an action that only a sort could follow. */
  static void refuseSorting(Context context, Section section, String reason, Fix... fixes) {
    for (Statement statement : section.statements()) {
      if (statement.kind().placing() == Placing.IN_ACTION && !statement.is(StatementKind.STABLE)) {
        context.error(
            statement.at(), statement.kind().keyword() + " needs /SORT; " + reason, fixes);
        return;
      }
    }
  }

  private Action.Duplicates duplicates(Section section) {
    Statement only = section.first(StatementKind.DUPLICATESONLY);
    if (!section.has(StatementKind.NODUPLICATES)) {
      return only == null ? Action.Duplicates.KEEP_ALL : Action.Duplicates.ONLY_REPEATED;
    }
    if (only != null) {
      context.error(only.at(), "/DUPLICATESONLY and /NODUPLICATES contradict each other");
    }
    return Action.Duplicates.KEEP_FIRST;
  }

  private List<Key> keys(Section section) {
    var keys = new ArrayList<Key>();
    for (Statement statement : section.all(StatementKind.KEY)) {
      Expr value = keyValue(statement);
      Attribute descending = statement.attribute(AttributeKind.DESCENDING);
      if (descending != null && statement.attribute(AttributeKind.ASCENDING) != null) {
        context.error(descending.word().span(), "a key is either ASCENDING or DESCENDING");
      }
      boolean ignoreCase = statement.attribute(AttributeKind.IGNORE_CASE) != null;
      String locale = locale(statement);
      if (value != null) {
        keys.add(new Key(value, descending != null, ignoreCase, locale));
      }
    }
    return keys;
  }

  private @Nullable Expr keyValue(Statement key) {
    Arguments.Item first = key.firstItem();
    if (first.name() != null || first.value() instanceof Term.Literal) {
      context.error(first.head().span(), "a key starts with the name of a field");
      return null;
    }
    Expr value = terms.value(first.value());
    Attribute stated = key.attribute(AttributeKind.TYPE);
    TypeName type = stated == null ? null : TypeName.ALL.guess(stated.value().head().text());
    if (stated != null
        && stated.word().is(TokenKind.WORD)
        && scope.find(stated.word().text()) != null) {
      context.warning(
          stated.word().span(),
          stated.word().text()
              + " is read as the key's type; to sort by the field of that name, give it its own /KEY");
    }
    if (value == null || type == null || type.type() == value.type().dataType()) {
      return value;
    }
    ValueType wanted = ValueType.of(type.type()).withDecimalComma(value.type().decimalComma());
    return context.checked(() -> Expressions.as(value, wanted));
  }

  private @Nullable String locale(Statement key) {
    Attribute stated = key.attribute(AttributeKind.LOCALE);
    String name = stated == null ? null : context.values().text(stated.value());
    if (stated == null || name == null) {
      return null;
    }
    Locale locale = Locale.forLanguageTag(name.replace('_', '-'));
    if (!List.of(Locale.getISOLanguages()).contains(locale.getLanguage())) {
      context.error(
          stated.value().at(),
          "unknown language " + name + "; use a code such as \"de\" or \"sv\"");
    }
    return locale.toLanguageTag();
  }
}
