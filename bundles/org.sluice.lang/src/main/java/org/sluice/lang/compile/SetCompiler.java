package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.eval.Constants;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Relation;
import org.sluice.engine.plan.Selection;
import org.sluice.engine.plan.SetSource;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.random.Ranges;
import org.sluice.engine.store.Addresses;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.source.Limits;
import org.sluice.lang.syntax.Arguments.SetPart;
import org.sluice.lang.syntax.Term;

/** Compiles the {@code SET} of one field. */
final class SetCompiler {
  /** Each key of a collection may match as text or by value, and the combinations multiply. */
  private static final int MOST_TABLE_KEYS = 8;

  private final Context context;
  private final TermCompiler terms;
  private final SetPart.From from;
  private final Map<String, SetPart.Option> options = new HashMap<>();
  private final List<Expr> keys = new ArrayList<>();
  private int keyCount;
  private int column;
  private boolean sound = true;

  private SetCompiler(Context context, TermCompiler terms, SetPart.From from, List<SetPart> parts) {
    this.context = context;
    this.terms = terms;
    this.from = from;
    for (SetPart part : parts) {
      switch (part) {
        case SetPart.From _ -> {}
        case SetPart.Keys found -> addKeys(found);
        case SetPart.Option option -> {
          if (options.put(option.head().word(), option) != null) {
            error(option.head().span(), option.head().word() + " is stated twice");
          }
        }
      }
    }
  }

  /** The draw for a field of that type; null if it has an error, such as having no source. */
  static @Nullable Expr compile(
      Context context, TermCompiler terms, List<SetPart> parts, ValueType fieldType) {
    for (SetPart part : parts) {
      if (part instanceof SetPart.From from) {
        return new SetCompiler(context, terms, from, parts).draw(fieldType);
      }
    }
    return null;
  }

  private @Nullable Expr draw(ValueType fieldType) {
    // A set spells its numbers with a point, whatever the section writes.
    ValueType type =
        fieldType.kind() == Kind.TEXT ? ValueType.TEXT : fieldType.withDecimalComma(false);
    Selection selection = selection();
    Relation search = search();
    String fallback = fallback(type);
    SetSource set = source(selection, type);
    if (set == null || selection == null || !sound) {
      return null;
    }
    return new Expr.Draw(set, keys, selection, column, search, fallback, type, from.head().span());
  }

  private void addKeys(SetPart.Keys part) {
    if (keyCount > 0) {
      error(
          part.head().span(),
          "the keys of a SET stand in one pair of brackets, as in [state, county]");
    }
    keyCount += part.keys().size();
    for (Term term : part.keys()) {
      Expr key = terms.value(term);
      sound &= key != null;
      if (key != null) {
        keys.add(key);
      }
    }
  }

  private @Nullable Selection selection() {
    SetPart.Option option = options.get("SELECT");
    if (option != null && from.selection() != null) {
      error(option.head().span(), "this SET has a selection already");
    }
    Token word = option != null ? option.value().head() : from.selection();
    if (word == null) {
      return Selection.ANY;
    }
    if (option == null && word.text().endsWith("]")) {
      int digits = word.start() + "ROW[".length();
      rowColumn(new Token(TokenKind.NUMBER, word.source(), digits, word.end() - 1));
      return Selection.ROW;
    }
    if (!Words.SELECTIONS.has(word.text())) {
      return null;
    }
    var selection = Selection.valueOf(word.word());
    Token index = option == null ? null : option.column();
    if (index != null) {
      rowColumn(index);
    } else if (selection == Selection.ROW) {
      column = keyCount + 1;
    }
    return selection;
  }

  private void rowColumn(Token index) {
    Integer stated =
        context.values().small(new Term.Literal(index), "the column of ROW", 1, Limits.FIELDS);
    sound &= stated != null;
    column = Objects.requireNonNullElse(stated, 0);
    if (stated != null && column <= keyCount) {
      error(
          index.span(),
          "column " + column + " is a key; the first value is ROW[" + (keyCount + 1) + "]");
    }
  }

  private @Nullable Relation search() {
    SetPart.Option option = options.get("SEARCH");
    if (option == null || !Words.COMPARISONS.has(option.value().head().text())) {
      return null;
    }
    var relation = Relation.valueOf(option.value().head().word());
    if (relation == Relation.NE || relation.isContainment()) {
      error(option.value().at(), "SEARCH takes EQ, LT, LE, GT or GE");
    } else if (keyCount == 0) {
      error(option.head().span(), "SEARCH needs a key in brackets to search for");
    }
    return relation;
  }

  private @Nullable String fallback(ValueType type) {
    SetPart.Option option = options.get("DEFAULT");
    if (option == null) {
      return null;
    }
    Term term = option.value();
    String text =
        term instanceof Term.Prefixed && terms.value(term) instanceof Expr.Literal signed
            ? signed.text()
            : context.values().text(term);
    if (term instanceof Term.Name(Token word) && isKey(word)) {
      error(
          term.at(),
          "DEFAULT is text in quotes; to fall back on a field, use coalesce in a later field");
    } else if (text != null
        && !text.isBlank()
        && type.kind() != Kind.TEXT
        && !Constants.isOfType(text, type)) {
      error(
          term.at(),
          "the DEFAULT of this field must be " + type.kind().phrase() + ", or \"\" for NULL");
    }
    sound &= text != null;
    return text;
  }

  private boolean isKey(Token word) {
    return keys.stream().anyMatch(key -> key instanceof Expr.Ref ref && word.spells(ref.name()));
  }

  private @Nullable SetSource source(@Nullable Selection selection, ValueType type) {
    Term path = from.path() == null ? null : new Term.Literal(from.path());
    String text = path == null ? "" : context.values().text(path);
    if (text == null) {
      return null;
    }
    SetPart.Option lookup = options.get("LOOKUP");
    if (path != null && Addresses.namesTable(text)) {
      Address.Table address = context.checked(() -> Addresses.table(text, path.at()));
      return address == null ? null : table(address, lookup, selection == Selection.ROW);
    }
    if (lookup != null) {
      error(lookup.head().span(), "LOOKUP needs a table, as in SET=\"name;DSN=connection;\"");
    }
    if (path == null) {
      return inline(type);
    }
    String name = context.values().path(path);
    return name == null ? null : new SetSource.File(name);
  }

  private @Nullable SetSource table(
      Address.Table address, SetPart.@Nullable Option lookup, boolean row) {
    if (lookup == null) {
      error(
          from.head().span(),
          "a table needs LOOKUP=\"" + "keycolumn,".repeat(keyCount) + "valuecolumn\"");
      return null;
    }
    String text = context.values().text(lookup.value());
    if (text == null) {
      return null;
    }
    List<String> names = Stream.of(text.split(",", -1)).map(String::strip).toList();
    int value = row ? column : keyCount + 1;
    if (names.contains("") || (row ? names.size() < value : names.size() != value)) {
      error(lookup.value().at(), wrongColumns(row ? column : 0));
      return null;
    }
    if (keyCount > MOST_TABLE_KEYS) {
      error(lookup.value().at(), "a table lookup is past its limit of 8 keys");
    }
    return value < 1
        ? null
        : new SetSource.Table(address, names.subList(0, keyCount), names.get(value - 1));
  }

  private String wrongColumns(int rowColumn) {
    if (rowColumn > 0) {
      return "for ROW[" + rowColumn + "], LOOKUP must name at least " + rowColumn + " columns";
    }
    return keyCount == 0
        ? "without a key in brackets, LOOKUP names the one column to draw from"
        : "LOOKUP must name "
            + (keyCount + 1)
            + " columns: one for each key, then that of the value";
  }

  private @Nullable SetSource inline(ValueType type) {
    var entries = new ArrayList<String>();
    var quoted = new ArrayList<String>();
    for (Term term : from.entries()) {
      String text = context.values().text(term);
      if (text == null) {
        return null;
      }
      entries.add(text);
      if (term.head().is(TokenKind.STRING)) {
        quoted.add(text);
      } else {
        checkRange(term, text, type);
      }
    }
    return entries.isEmpty() ? null : new SetSource.Inline(entries, quoted);
  }

  private void checkRange(Term term, String text, ValueType type) {
    try {
      if (Ranges.parse(text, type) == null && term.head().is(TokenKind.RANGE)) {
        error(
            term.at(),
            "a range has two numbers or two dates, as in [1,9]; put other text in quotes");
      }
    } catch (BadValue empty) {
      error(term.at(), empty.describe(false));
    }
  }

  private void error(Span at, String message) {
    context.error(at, message);
    sound = false;
  }
}
