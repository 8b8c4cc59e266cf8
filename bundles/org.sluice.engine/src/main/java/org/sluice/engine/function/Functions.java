package org.sluice.engine.function;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Effect;
import org.sluice.engine.eval.Lineage;
import org.sluice.engine.eval.Node;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.PlanException;

/** The catalog. */
public final class Functions {
  private static final Map<String, List<FunctionSpec>> BY_NAME = new LinkedHashMap<>();

  static {
    for (List<FunctionSpec> group :
        List.of(
            TextFunctions.ALL,
            PatternFunctions.ALL,
            NullFunctions.ALL,
            NumberFunctions.ALL,
            DateFunctions.ALL,
            EncodingFunctions.ALL,
            GenerationFunctions.ALL,
            MaskFunctions.ALL,
            VarianceFunctions.ALL,
            CipherFunctions.ALL,
            HashFunctions.ALL)) {
      for (FunctionSpec spec : group) {
        BY_NAME.computeIfAbsent(spec.name(), _ -> new ArrayList<>()).add(spec);
      }
    }
  }

  private Functions() {}

  /** Every form of every function, in the order of the reference. */
  public static List<FunctionSpec> all() {
    return BY_NAME.values().stream().flatMap(List::stream).toList();
  }

  /** The forms of a function, whose name may be in any case; none if it is unknown. */
  public static List<FunctionSpec> named(String name) {
    return List.copyOf(BY_NAME.getOrDefault(name.toLowerCase(Locale.ROOT), List.of()));
  }

  public static FunctionSpec of(Expr.Call call) {
    return named(call.function()).get(call.form());
  }

  /** Traces a job's fields, knowing which of its calls protect. */
  public static Lineage lineageOf(Job job) {
    return new Lineage(job.fields(), job.conditions(), Functions::effectOf);
  }

  public static Effect effectOf(Expr.Call call) {
    return of(call).effect().apply(call);
  }

  /**
   * Runs a function's code for one call.
   *
   * @throws PlanException if a literal argument is wrong
   */
  public static Node<?> bind(Expr.Call call, Binder binder) {
    return of(call).code().apply(new Arguments(call, binder));
  }
}
