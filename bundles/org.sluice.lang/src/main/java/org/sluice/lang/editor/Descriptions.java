package org.sluice.lang.editor;

import java.util.Locale;
import org.sluice.engine.function.Example;
import org.sluice.engine.function.FunctionSpec;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Source;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Entry;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.catalog.TypeName;
import org.sluice.lang.catalog.Word;
import org.sluice.lang.symbols.Symbol;
import org.sluice.lang.syntax.Statement;

/** Says in a few words what a name or a word is, for hover and completion. */
final class Descriptions {
  private Descriptions() {}

  static String title(Entry entry) {
    return switch (entry) {
      case StatementKind statement -> statement.usage();
      case AttributeKind attribute -> attribute.usage();
      case TypeName _, ProcessKind _, Word _ -> entry.name();
    };
  }

  static String help(FunctionSpec function) {
    var help = new StringBuilder(function.summary());
    for (Example example : function.examples()) {
      help.append('\n').append(example.call()).append(" gives ").append(example.result());
    }
    return help.toString();
  }

  /** A field's type, or else the kind of thing that the symbol is. */
  static String type(Symbol symbol) {
    Field field = symbol.field();
    if (field == null) {
      return symbol.kind().name().toLowerCase(Locale.ROOT);
    }
    DataType type = field.type().dataType();
    return (type.isDeclarable() ? type.name() : "number") + (field.personal() ? ", PERSONAL" : "");
  }

  /** Where a name's value comes from, and where the name is defined. */
  static String origin(Symbol symbol) {
    Statement statement = symbol.statement();
    String file = String.valueOf(statement.keyword().source().file().getFileName());
    return source(symbol) + ", defined in " + file + " on line " + statement.at().line() + ".";
  }

  private static String source(Symbol symbol) {
    Field field = symbol.field();
    if (field == null) {
      return switch (symbol.kind()) {
        case FIELD -> "A field";
        case ALIAS -> "The name of an input";
        case CONDITION -> "A named test";
      };
    }
    return switch (field.source()) {
      case Source.Delimited place -> "Field " + place.position() + " of the input";
      case Source.Fixed(int start, Integer size) ->
          "Columns "
              + start
              + " to "
              + (size == null ? "the end" : start + size - 1)
              + " of the input";
      case Source.Named named -> "\"" + named.name() + "\" of the input";
      case Source.Derived(Expr.Aggregate aggregate, _, _) ->
          "The result of /" + aggregate.statistic();
      case Source.Derived derived ->
          derived.value() instanceof Expr.Ref original
              ? "A copy of " + original.name()
              : "Computed";
      case Source.Gathered gathered -> "A field of " + gathered.fields().size() + " of the inputs";
    };
  }
}
