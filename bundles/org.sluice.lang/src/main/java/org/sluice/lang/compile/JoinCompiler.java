package org.sluice.lang.compile;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Placement;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.source.Limits;
import org.sluice.lang.structure.Section;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.syntax.JoinWords;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** Compiles a {@code /JOIN}, whose rows have the fields of both its inputs. */
final class JoinCompiler {
  private final Context context;
  private final Section section;
  private final Statement join;
  private final List<CompiledInput> inputs;
  private final @Nullable JoinSides sides;

  /** A name that both inputs define means the later one's. */
  private final Scope scope = new Scope();

  private JoinCompiler(Context context, Section section, List<CompiledInput> inputs) {
    this.context = context;
    this.section = section;
    this.join = section.head();
    this.inputs = inputs;
    this.sides = JoinSides.of(context, join, inputs);
    inputs.forEach(input -> input.scope().own().forEach(scope::define));
  }

  /** Null unless the job's action is a join. */
  static @Nullable JoinCompiler of(Context context, List<CompiledInput> inputs) {
    Section action = context.sections().action();
    return action != null && action.hasHead(StatementKind.JOIN)
        ? new JoinCompiler(context, action, inputs)
        : null;
  }

  /** The joined row: the fields of the left input, then those of the right. */
  CurrentRecord record() {
    List<CompiledInput> ordered =
        sides == null ? inputs : List.of(inputs.get(sides.left()), inputs.get(sides.right()));
    List<Item.Placed> columns =
        ordered.stream().flatMap(input -> input.columns().stream()).toList();
    boolean fixed = columns.stream().allMatch(column -> column.placement().separator().isEmpty());
    return new CurrentRecord(
        scope, fixed ? sideBySide(ordered) : Gathering.inARow(columns, ordered), inputs, null);
  }

  /** Fixed columns keep their places, those of each input after the last of the one before. */
  private static List<Item> sideBySide(List<CompiledInput> ordered) {
    var items = new ArrayList<Item>();
    int reached = 0;
    for (CompiledInput input : ordered) {
      int offset = reached;
      for (Item.Placed column : input.columns()) {
        Placement own = column.placement();
        Integer position = own.position() == null ? null : offset + own.position();
        var moved =
            new Placement(position, "", own.frame(), own.size(), own.fill(), own.alignment());
        items.add(new Item.Placed(column.field(), moved, column.heading()));
        int start = position == null ? reached : Math.max(reached, position - 1);
        reached = Math.min(start + requireNonNullElse(own.size(), 0), Limits.RECORD_SIZE);
      }
    }
    return items;
  }

  Action compile(NamedConditions conditions) {
    context.symbols().add(section, scope);
    ActionCompiler.refuseSorting(
        context, section, "a join's rows come in the order of its own keys");
    List<Token> options = JoinWords.of(join.arguments().words()).options();
    Term where = join.clause("WHERE");
    Expr condition =
        where == null ? null : new TermCompiler(context, conditions, scope).condition(where);
    if (where != null && find(options, "UNORDERED") != null) {
      context.error(
          where.at(), "UNORDERED pairs every record with every other, so it takes no WHERE");
    }
    if (join.arguments().clauses().size() > (where == null ? 0 : 1) && !join.damaged()) {
      context.error(
          join.arguments().clauses().getLast().keyword().span(),
          "/JOIN takes one WHERE, and no other clause");
    }
    List<Expr.Comparison> keys =
        sides == null || condition == null
            ? List.of()
            : new JoinKeys(
                    context, inputs.get(sides.left()).input(), inputs.get(sides.right()).input())
                .of(condition);
    return new Action.Join(sides == null ? 0 : sides.left(), keys, kept(options));
  }

  private Action.Join.Kept kept(List<Token> options) {
    List<Token> kinds =
        options.stream()
            .filter(word -> !word.spells("ONLY") && !word.spells("NOT_SORTED"))
            .toList();
    boolean full = find(kinds, "FULL_OUTER") != null;
    boolean left = full || find(kinds, "LEFT_OUTER") != null;
    boolean right = full || find(kinds, "RIGHT_OUTER") != null;
    Token only = find(options, "ONLY");
    if (kinds.size() > 1 && !join.damaged()) {
      context.error(
          kinds.get(1).span(),
          "a join has one kind, and this one is " + kinds.getFirst().word() + " already");
    } else if (only != null && !left && !right && !join.damaged()) {
      context.error(
          only.span(),
          "ONLY keeps the records without a match, so it needs LEFT_OUTER, RIGHT_OUTER or FULL_OUTER");
    }
    return new Action.Join.Kept(only == null, left, right);
  }

  private static @Nullable Token find(List<Token> words, String wanted) {
    return words.stream().filter(word -> word.spells(wanted)).findFirst().orElse(null);
  }
}
