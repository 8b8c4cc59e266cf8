package org.sluice.lang.compile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.StoreKind;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Spelling;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.symbols.Symbol;
import org.sluice.lang.syntax.JoinWords;
import org.sluice.lang.syntax.Statement;

/** The two inputs that a {@code /JOIN} names, by their indexes. */
record JoinSides(int left, int right) {

  /** Null if they are not the job's two inputs, which is reported. */
  static @Nullable JoinSides of(Context context, Statement join, List<CompiledInput> inputs) {
    List<Token> names = JoinWords.of(join.arguments().words()).sides();
    for (Token name : names) {
      Symbol alias = context.symbols().aliases().find(name.text());
      if (alias != null) {
        context.symbols().add(name.span(), alias);
      }
    }
    List<Input> all = inputs.stream().map(CompiledInput::input).toList();
    if (join.damaged()
        || names.size() < 2
        || !context.sections().isComplete()
        || all.isEmpty()
        || all.stream().anyMatch(input -> input.alias().isEmpty())
        || !areTwo(context, join, all)) {
      return null;
    }
    int left = find(context, names.getFirst(), all);
    int right = find(context, names.getLast(), all);
    if (left == right && left >= 0) {
      context.error(
          names.getLast().span(),
          "both sides are "
              + names.getLast().text()
              + "; the other input is "
              + all.get(1 - left).alias());
    }
    return left + right == 1 ? new JoinSides(left, right) : null;
  }

  private static boolean areTwo(Context context, Statement join, List<Input> inputs) {
    if (inputs.size() == 1) {
      context.error(
          join.at(),
          "/JOIN needs two /INFILE sections; to join a file to itself, read it in both, each with its own /ALIAS");
    } else if (inputs.size() > 2) {
      context.error(
          inputs.get(2).at(),
          "a job joins two inputs; join its result to this one in a second job");
    } else if (inputs.getFirst().alias().equalsIgnoreCase(inputs.getLast().alias())) {
      context.error(
          inputs.getLast().at(),
          "both inputs are called " + inputs.getLast().alias() + "; give each its own /ALIAS");
    } else if (inputs.stream().allMatch(JoinSides::readsStandardInput)) {
      context.error(inputs.getLast().at(), "only one side of a join can read stdin");
    } else {
      return true;
    }
    return false;
  }

  private static boolean readsStandardInput(Input input) {
    return input.store() != StoreKind.RANDOM
        && input.paths().stream().anyMatch(Input.STANDARD_INPUT::equalsIgnoreCase);
  }

  /** A side is named by its alias or, failing that, by its path. Returns -1 if it is neither. */
  private static int find(Context context, Token name, List<Input> inputs) {
    List<String> aliases = inputs.stream().map(Input::alias).toList();
    int index = aliases.stream().map(name.text()::equalsIgnoreCase).toList().indexOf(true);
    if (index < 0) {
      index = inputs.stream().map(Input::paths).toList().indexOf(List.of(name.text()));
    }
    if (index < 0) {
      String better = Spelling.closest(name.text(), aliases);
      String known = better == null ? "; the inputs are " + String.join(" and ", aliases) : "";
      context.report(
          Diagnostic.misspelt(name.span(), "no input is called " + name.text() + known, better));
    }
    return index;
  }
}
