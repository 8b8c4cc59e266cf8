package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Fix;
import org.sluice.lang.diagnostic.Severity;
import org.sluice.lang.leak.Exposure;
import org.sluice.lang.leak.PersonalMarks;
import org.sluice.lang.leak.Route;

/**
 * Reports the personal values that the outputs would write. It judges when all are known, as a
 * later section may still mark a value that an earlier one writes.
 */
final class LeakCheck {
  /** Listing the fields takes as long as the record is wide, so few outputs get that fix. */
  private static final int MOST_LISTINGS = 20;

  private final List<Declared> declared = new ArrayList<>();
  private final List<Undeclared> undeclared = new ArrayList<>();
  private final BitSet overlapping = new BitSet();

  private record Declared(FieldSpec spec, Field field, List<AttributeKind> naming) {}

  private record Undeclared(List<Field> fields, WholeRecord output) {}

  /** Adds a field that an output declares. */
  void addField(FieldSpec spec, Field field, List<AttributeKind> naming) {
    if (!spec.has(AttributeKind.CLEAR)) {
      declared.add(new Declared(spec, field, naming));
    }
  }

  /** Adds the fields that an output without fields of its own writes. Outputs may share a list. */
  void addWholeRecord(List<Field> fields, WholeRecord output) {
    undeclared.add(new Undeclared(fields, output));
  }

  /** Adds a stored field that is personal only by its place, which its error has to explain. */
  void addOverlapping(Field field) {
    overlapping.set(field.id());
  }

  PersonalMarks marks(List<Field> fields, List<Input> inputs) {
    return new PersonalMarks(fields, inputs, overlapping);
  }

  List<Diagnostic> find(Exposure exposure) {
    var found = new ArrayList<Diagnostic>();
    for (Declared each : declared) {
      Route route = exposure.of(each.field());
      if (route != null) {
        found.add(leak(each, route, exposure));
      }
    }
    var routes = new IdentityHashMap<List<Field>, Optional<Route>>();
    int leaks = 0;
    for (Undeclared each : undeclared) {
      Optional<Route> route = routes.computeIfAbsent(each.fields(), exposure::ofAny);
      if (route.isPresent()) {
        List<Fix> fixes =
            ++leaks > MOST_LISTINGS ? List.of() : LeakFixes.forWholeRecord(each.output(), exposure);
        found.add(leak(each.output(), route.get(), fixes));
      }
    }
    return found;
  }

  private static Diagnostic leak(Declared target, Route route, Exposure exposure) {
    List<Fix> fixes =
        LeakFixes.forField(
            target.spec(), target.field(), route, target.naming(), exposure.variancesProtect());
    String message = describe(route) + "; protect it, or mark " + target.field().name() + " CLEAR";
    return new Diagnostic(Severity.ERROR, target.spec().at(), message, fixes);
  }

  private static Diagnostic leak(WholeRecord output, Route route, List<Fix> fixes) {
    String cause = ", as " + output.phrase() + " writes the whole record";
    String message = describe(route) + cause + "; list the fields, and protect that one";
    return new Diagnostic(Severity.ERROR, output.at(), message, fixes);
  }

  private static String describe(Route route) {
    String way = route.steps().size() > 1 ? " (" + route + ")" : "";
    String flaw = route.flaw() == null ? "" : ": " + route.flaw();
    return "personal field " + route.origin() + " reaches the target unprotected" + way + flaw;
  }
}
