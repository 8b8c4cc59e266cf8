package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.function.FunctionSpec;
import org.sluice.engine.function.Functions;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Operator;
import org.sluice.engine.plan.Relation;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.typing.Expressions;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Spelling;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.source.Limits;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.symbols.Symbol;
import org.sluice.lang.syntax.Term;

/** Compiles expressions in one scope. It resolves their names; the engine checks their types. */
final class TermCompiler {
  /** Each level of nesting may hold OR, AND, a comparison, a sum and a product. */
  private static final int DEEPEST = 6 * (Limits.NESTING + 1);

  /** Arithmetic becomes a tree that is as deep as it is long. */
  private static final int MOST_OPERATORS = 2000;

  private static final Map<String, Relation> RELATIONS =
      Map.of(
          "=", Relation.EQ,
          "==", Relation.EQ,
          "!=", Relation.NE,
          ">", Relation.GT,
          ">=", Relation.GE,
          "<", Relation.LT,
          "<=", Relation.LE);

  private final Context context;
  private final NamedConditions conditions;
  private final Names names;
  private int depth;
  private int operators;
  private boolean inBreak;

  TermCompiler(Context context, NamedConditions conditions, Scope scope) {
    this.context = context;
    this.conditions = conditions;
    this.names = new Names(context, scope);
  }

  @Nullable Expr value(Term term) {
    return compile(term, false);
  }

  @Nullable Expr condition(Term term) {
    Expr test = compile(term, true);
    if (inBreak && test instanceof Expr.Ref field) {
      return new Expr.Changed(field, field.at());
    }
    return test == null ? null : context.checked(() -> Expressions.condition(test));
  }

  /** A condition in which every bare field, a {@code BOOLEAN} too, tests for a change. */
  @Nullable Expr breakCondition(Term term) {
    inBreak = true;
    Expr test = condition(term);
    inBreak = false;
    return test;
  }

  private @Nullable Expr compile(Term term, boolean isTest) {
    if (depth == 0) {
      operators = 0;
    } else if (depth == DEEPEST) {
      context.error(term.at(), Limits.TOO_DEEP);
      return null;
    }
    depth++;
    Expr compiled =
        switch (term) {
          case Term.Name name -> name(name.head(), isTest);
          case Term.Literal literal -> literal(literal);
          case Term.Call call -> call(call);
          case Term.Prefixed prefixed -> prefixed(prefixed);
          case Term.Chain chain -> chain(chain);
          case Term.Choice choice -> choice(choice);
          case Term.Missing _ -> null;
        };
    depth--;
    return compiled;
  }

  /** A name that is both a field's and a condition's means the condition where a test is due. */
  private @Nullable Expr name(Token name, boolean isTest) {
    Symbol field = names.field(name);
    Symbol condition = isTest || field == null ? names.condition(name) : null;
    if (condition != null) {
      names.recordUse(name, condition);
      return conditions.expand(condition, name.span(), this::condition);
    }
    if (field != null) {
      names.recordUse(name, field);
      return field.field() == null ? null : use(field.field(), name.span());
    }
    if (name.spells(Words.SEQUENCER.name())) {
      return new Expr.RecordNumber(name.span());
    }
    names.reportUnknown(name, isTest);
    return null;
  }

  /** An aggregate is used in its exact value, not as a field would spell it. */
  private static Expr use(Field field, Span at) {
    return field.source() instanceof Source.Derived(Expr.Aggregate aggregate, _, _)
            && aggregate.id() == field.id()
        ? aggregate
        : field.usedAt(at);
  }

  /** A variable outside quotes is a number if its value is one, and otherwise text. */
  private @Nullable Expr literal(Term.Literal literal) {
    String text = context.values().text(literal);
    if (text == null) {
      return null;
    }
    Token token = literal.head();
    boolean number =
        token.is(TokenKind.NUMBER)
            && (!token.text().contains("$") || text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)"));
    Span at = literal.at();
    return context.checked(
        () -> number ? Expressions.number(text, at) : Expressions.text(text, at));
  }

  private @Nullable Expr call(Term.Call call) {
    String name = call.head().text().toLowerCase(Locale.ROOT);
    if (endsWithKey(name, call) && !isKey(call.arguments().getLast())) {
      return null;
    }
    List<Expr> arguments = all(call.arguments(), this::value);
    if (Functions.named(name).isEmpty()) {
      context.report(unknownFunction(call.head()));
      return null;
    }
    return arguments == null
        ? null
        : context.checked(() -> Expressions.call(name, arguments, call.at()));
  }

  private static boolean endsWithKey(String function, Term.Call call) {
    return Functions.named(function).stream()
        .anyMatch(form -> form.endsWithKey(call.arguments().size()));
  }

  /** Comes before the term is compiled, whose errors would quote a key that lacks its quotes. */
  private boolean isKey(Term term) {
    if (!(term instanceof Term.Literal || term instanceof Term.Missing)) {
      context.error(term.at(), "a key is written in quotes, such as \"env:NAME\" or \"file:path\"");
      return false;
    }
    String text = context.values().text(term);
    if (text != null && text.matches("(?is)(EPWD|epass):.*")) {
      context.warning(
          term.at(),
          "this key is taken as a plain passphrase, so Sluice cannot decrypt what another product encrypted with it");
    }
    return true;
  }

  private static Diagnostic unknownFunction(Token name) {
    String written = name.text();

    String message = "unknown function " + written;
    StatementKind aggregate = StatementKind.ALL.find(written);
    if (aggregate != null && aggregate.shape() == Shape.AGGREGATE) {
      return Diagnostic.error(
          name.span(), message + "; an output aggregates with " + aggregate.usage());
    }
    String better =
        Spelling.closest(written, Functions.all().stream().map(FunctionSpec::name).toList());
    return better == null && written.contains("-")
        ? Names.subtraction(name, message)
        : Diagnostic.misspelt(name.span(), message, better);
  }

  private @Nullable Expr prefixed(Term.Prefixed prefixed) {
    boolean not = prefixed.head().is(TokenKind.NOT);
    Expr operand = not ? condition(prefixed.operand()) : value(prefixed.operand());
    if (operand == null || prefixed.head().spells("+")) {
      return operand;
    }
    Span at = prefixed.at();
    return context.checked(
        () -> not ? Expressions.not(operand, at) : Expressions.negate(operand, at));
  }

  private @Nullable Expr chain(Term.Chain chain) {
    Token operator = chain.head();
    boolean logical = operator.is(TokenKind.AND) || operator.is(TokenKind.OR);
    List<Expr> operands = all(chain.operands(), logical ? this::condition : this::value);
    if (operands == null) {
      return null;
    }
    if (operator.is(TokenKind.COMPARISON)) {
      return comparison(operator, operands.getFirst(), operands.getLast());
    }
    if (!logical) {
      return arithmetic(operands, chain.operators());
    }
    Span at = chain.at();
    return context.checked(
        () ->
            operator.is(TokenKind.AND)
                ? Expressions.all(operands, at)
                : Expressions.any(operands, at));
  }

  private @Nullable Expr comparison(Token operator, Expr left, Expr right) {
    String word = operator.word();
    Relation relation = RELATIONS.containsKey(word) ? RELATIONS.get(word) : Relation.valueOf(word);
    if (relation == Relation.EQ || relation == Relation.NE) {
      warnIfNeverEqual(left, right);
      warnIfNeverEqual(right, left);
    }
    return context.checked(() -> Expressions.compare(relation, left, right, operator.span()));
  }

  private void warnIfNeverEqual(Expr field, Expr literal) {
    if (field instanceof Expr.Ref ref
        && literal instanceof Expr.Literal(String text, ValueType type, Span _)
        && ref.type().kind() == Kind.TEXT
        && type.kind() == Kind.TEXT
        && context.field(ref).source() instanceof Source.Fixed(int _, Integer size)
        && size != null
        && text.codePointCount(0, text.length()) < size) {
      String message = ref.name() + " keeps the blanks of its " + size + " columns";
      String advice =
          text.isBlank() ? "test it with isempty()" : "compare trim(" + ref.name() + ")";
      context.warning(ref.at(), message + ", so it never equals this shorter text; " + advice);
    }
  }

  private @Nullable Expr arithmetic(List<Expr> operands, List<Token> signs) {
    operators += signs.size();
    if (operators > MOST_OPERATORS) {
      context.error(signs.getLast().span(), "the expression exceeds the limit of 2,000 operators");
      return null;
    }
    return context.checked(
        () -> {
          Expr result = operands.getFirst();
          for (int i = 0; i < signs.size(); i++) {
            Token sign = signs.get(i);
            result =
                Expressions.arithmetic(operator(sign), result, operands.get(i + 1), sign.span());
          }
          return result;
        });
  }

  private static Operator operator(Token sign) {
    for (Operator operator : Operator.values()) {
      if (sign.spells(operator.symbol())) {
        return operator;
      }
    }
    throw new IllegalArgumentException("not an operator: " + sign.text());
  }

  private @Nullable Expr choice(Term.Choice choice) {
    var branches = new ArrayList<Expr.Branch>();
    for (Term.Branch branch : choice.branches()) {
      Expr condition = condition(branch.condition());
      Expr value = value(branch.value());
      if (condition != null && value != null) {
        branches.add(new Expr.Branch(condition, value));
      }
    }
    Expr otherwise = choice.otherwise() == null ? null : value(choice.otherwise());
    boolean whole =
        branches.size() == choice.branches().size()
            && (otherwise != null || choice.otherwise() == null);
    return whole
        ? context.checked(() -> Expressions.choice(branches, otherwise, choice.at()))
        : null;
  }

  /** Compiles every term, so that each gets its errors; null if any has one. */
  private static @Nullable List<Expr> all(
      List<Term> terms, Function<Term, @Nullable Expr> compiler) {
    var compiled = new ArrayList<Expr>(terms.size());
    for (Term term : terms) {
      Expr expr = compiler.apply(term);
      if (expr != null) {
        compiled.add(expr);
      }
    }
    return compiled.size() == terms.size() ? compiled : null;
  }
}
