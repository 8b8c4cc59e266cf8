package org.sluice.engine.random;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Map;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.plan.Definitions;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Job;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.secret.Primitives;
import org.sluice.engine.secret.Seeds;

/**
 * Gives each random expression of a job numbers of its own. Its rule is named after its section and
 * field, so that laying a script out anew, or adding a field, changes no other field's values.
 */
public final class Randomness {
  private final byte[] seed;
  private final IdentityHashMap<Expr, String> rules = new IdentityHashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();

  private Randomness(Job job, byte[] seed) {
    this.seed = seed;
    for (Definitions section : Definitions.of(job)) {
      for (Field field : section.fields()) {
        String place = section.section() + " field " + field.name().toUpperCase(Locale.ROOT);
        field.inputs().forEach(value -> nameRules(value, place));
      }
      section.filters().forEach(each -> nameRules(each.condition(), section.section() + " filter"));
    }
  }

  public static Randomness of(Job job, Resources run) {
    return run.shared(
        Randomness.class, Randomness.class, () -> new Randomness(job, Seeds.forDraws(run)));
  }

  /**
   * One thread's dice for an expression.
   *
   * @param recordNumbers a column that holds the number of each record of a batch
   */
  public Dice dice(Expr expr, Numbers recordNumbers) {
    // What stands in neither a field nor a filter is known by its place in the script.
    String rule = rules.getOrDefault(expr, expr.at().line() + ":" + expr.at().column());
    MessageDigest digest = Primitives.digest("SHA-256");
    digest.update(seed);
    return new Dice(ByteBuffer.wrap(digest.digest(rule.getBytes(UTF_8))), recordNumbers);
  }

  private void nameRules(Expr value, String place) {
    value.visit(
        expr -> {
          if (expr instanceof Expr.Call call) {
            nameRule(expr, place + " " + call.function());
          } else if (expr instanceof Expr.Draw || expr instanceof Expr.Random) {
            nameRule(expr, place);
          }
        });
  }

  private void nameRule(Expr expr, String name) {
    rules.computeIfAbsent(expr, _ -> name + " #" + uses.merge(name, 1, Integer::sum));
  }
}
