package org.sluice.engine.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sluice.engine.pipeline.Inputs;
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.Placement;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.RecordSource;
import org.sluice.engine.store.TargetColumn;
import org.sluice.engine.store.WriteRequest;

/** Tells a store what an output writes, and which of its values come unchanged from a store. */
final class WriteRequests {
  private final Job job;
  private final List<RecordSource> tables = new ArrayList<>();

  /** For each field that only holds values as a store gave them, where they come from. */
  private final Map<Integer, List<TargetColumn.Origin>> origins = new HashMap<>();

  WriteRequests(Setup setup) {
    job = setup.job();
    for (int i = 0; i < job.inputs().size(); i++) {
      addStored(job.inputs().get(i), Inputs.tables(setup, i));
    }
    Set<Integer> resized = resizedFields();
    for (Field field : job.fields()) {
      if (!field.isStored() && !resized.contains(field.id())) {
        addIfCopy(field);
      }
    }
  }

  WriteRequest of(Output output) {
    var columns = new ArrayList<TargetColumn>();
    for (Item item : ((Layout.Items) output.layout()).items()) {
      if (item instanceof Item.Placed(Field field, Placement placement, String name)) {
        boolean key = output.change().keys().contains(field.id());
        columns.add(
            new TargetColumn(
                name, field, placement, key, origins.getOrDefault(field.id(), List.of())));
      }
    }
    return new WriteRequest(output, columns, tables, keepsEveryRecord(output));
  }

  private void addStored(Input input, List<RecordSource> sources) {
    tables.addAll(sources);
    StoreKind kind = input.store();
    List<Field> stored = input.stored();
    for (int i = 0; kind != null && i < stored.size(); i++) {
      int column = i;
      Field field = stored.get(i);
      origins.put(
          field.id(),
          sources.isEmpty()
              ? List.of(new TargetColumn.Origin(kind, null, column, field))
              : sources.stream()
                  .map(source -> new TargetColumn.Origin(kind, source, column, field))
                  .toList());
    }
  }

  private void addIfCopy(Field field) {
    if (field.source() instanceof Source.Derived derived
        && (derived.precision() != null || derived.thousands())) {
      return;
    }
    var all = new ArrayList<TargetColumn.Origin>();
    for (Expr value : field.inputs()) {
      if (!(value instanceof Expr.Ref ref
          && origins.containsKey(ref.field())
          && keepsSpelling(ref.type(), field.type()))) {
        return;
      }
      all.addAll(origins.get(ref.field()));
    }
    origins.put(field.id(), all);
  }

  private static boolean keepsSpelling(ValueType from, ValueType to) {
    return from.equals(to) || (from.kind() == Kind.TEXT && to.kind() == Kind.TEXT);
  }

  private Set<Integer> resizedFields() {
    var resized = new HashSet<Integer>();
    for (Item item : job.inrec() == null ? List.<Item>of() : job.inrec().layout().items()) {
      if (item instanceof Item.Placed(Field field, Placement placement, _)
          && placement.size() != null
          && field.type().kind() == Kind.TEXT) {
        resized.add(field.id());
      }
    }
    return resized;
  }

  private boolean keepsEveryRecord(Output output) {
    boolean oneSource = job.inputs().size() == 1 && job.inputs().getFirst().addresses().size() == 1;
    return oneSource
        && job.inputs().getFirst().keepsEveryRecord()
        && (job.inrec() == null || job.inrec().filters().isEmpty())
        && job.action().keepsEveryRecord()
        && output.keepsEveryRecord();
  }
}
