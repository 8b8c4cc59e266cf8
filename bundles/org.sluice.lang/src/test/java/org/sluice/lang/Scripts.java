package org.sluice.lang;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Layout;
import org.sluice.lang.diagnostic.Diagnostic;

/** Compiles the text of {@code job.scl} and tells what came of it. */
public final class Scripts {
  public static final Path JOB = Path.of("job.scl");

  /** Two text fields, a number and a date, in one line. */
  public static final String INPUT =
      "/INFILE=in.txt /FIELD_PREDICATE=(SEP=\",\") /FIELD=(a) /FIELD=(b) /FIELD=(n, NUMERIC)"
          + " /FIELD=(day, ISO_DATE)\n";

  private Scripts() {}

  public static Compilation compile(String text) {
    return new JobCompiler(Mode.RUN).compile(JOB, text);
  }

  /** The plan of a script that must have no errors. */
  public static Job plan(String text) {
    return plan(compile(text));
  }

  public static Job plan(Compilation compilation) {
    assertThat(compilation.diagnostics()).filteredOn(Diagnostic::isError).isEmpty();
    return compilation.plan().orElseThrow();
  }

  /** The diagnostics, each like {@code 2:7: error: ...}. */
  public static List<String> problems(String text) {
    return problems(compile(text));
  }

  public static List<String> problems(Compilation compilation) {
    return compilation.diagnostics().stream()
        .map(diagnostic -> diagnostic.render().replaceFirst("^job.scl:", ""))
        .toList();
  }

  /** The message of a script's only diagnostic. */
  public static String problem(String text) {
    List<Diagnostic> diagnostics = compile(text).diagnostics();
    assertThat(diagnostics).hasSize(1);
    return diagnostics.getFirst().message();
  }

  public static List<String> syntaxProblems(String text) {
    return problems(new JobCompiler(Mode.SYNTAX_ONLY).compile(JOB, text));
  }

  /** The fields of the last output. */
  public static List<Item.Placed> written(Job job) {
    return ((Layout.Items) job.outputs().getLast().layout())
        .items().stream()
            .filter(Item.Placed.class::isInstance)
            .map(Item.Placed.class::cast)
            .toList();
  }

  /** An expression with every grouping made visible. */
  public static String show(Expr expr) {
    return switch (expr) {
      case Expr.Aggregate aggregate -> aggregate.label();
      case Expr.Literal literal ->
          literal.type().kind() == Kind.TEXT ? "'" + literal.text() + "'" : literal.text();
      case Expr.Ref ref -> ref.name();
      case Expr.Draw _ -> "SET";
      case Expr.Random _ -> "RANDOM";
      case Expr.RecordNumber _ -> "#";
      case Expr.Conversion conversion -> show(conversion.type().dataType().name(), expr);
      case Expr.Arithmetic arithmetic -> show(arithmetic.operator().symbol(), expr);
      case Expr.Call call -> show(call.function(), expr);
      case Expr.Choice _ -> show("if", expr);
      case Expr.Comparison comparison -> show(comparison.relation().name(), expr);
      case Expr.Not _ -> show("not", expr);
      case Expr.All _ -> show("and", expr);
      case Expr.Any _ -> show("or", expr);
      case Expr.Changed _ -> show("changed", expr);
    };
  }

  private static String show(String operator, Expr expr) {
    return expr.operands().stream()
        .map(Scripts::show)
        .collect(Collectors.joining(" ", "(" + operator + " ", ")"));
  }
}
