package org.sluice.design.protect;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.store.ValueKind;
import org.sluice.lang.edit.FieldNames;
import org.sluice.lang.edit.Quoting;
import org.sluice.stores.sql.copy.CopySteps;
import org.sluice.stores.sql.copy.Subset;
import org.sluice.stores.sql.copy.TableQuery;
import org.sluice.stores.sql.schema.ColumnShape;
import org.sluice.stores.sql.schema.Content;
import org.sluice.stores.sql.schema.TableShape;
import org.sluice.stores.sql.schema.Vendor;

/** The job that copies one table. */
final class TableScript {
  /** They could be misread at the start of a condition or a field. */
  private static final List<String> AVOIDED_NAMES =
      List.of("IF", "THEN", "ELSE", "NOT", "AND", "OR", "SET");

  private static final String INDENT = "    ";

  private final Source source;
  private final Plan plan;
  private final TableShape table;
  private final TableQuery query;
  private final FieldNames names = new FieldNames(AVOIDED_NAMES);
  private final List<String> inputs = new ArrayList<>();
  private final List<String> outputs = new ArrayList<>();
  private final List<Mask> masks = new ArrayList<>();

  TableScript(Source source, Plan plan, TableShape table) {
    this.source = source;
    this.plan = plan;
    this.table = table;
    query = new TableQuery(source.schema(), table);
    List<String> fields = table.stored().stream().map(column -> names.next(column.name())).toList();
    for (int i = 0; i < fields.size(); i++) {
      add(table.stored().get(i), fields.get(i));
    }
  }

  TableQuery query() {
    return query;
  }

  /** The script, for the rows of a subset. */
  String text(Subset subset, CopySteps steps) {
    String schema = source.schema().name();
    String name = (schema.isEmpty() ? "" : schema + ".") + table.name();
    boolean plain = query.isPlain(subset) && (schema + table.name()).matches("\\w+");
    String label = plain ? name : "rows of " + name.replaceAll("[^\\p{L}\\p{N}_.]+", " ").strip();
    return secrets()
        + job(
            plan,
            label.strip(),
            plain ? List.of() : query.linesOfJob(subset),
            inputs,
            steps.staged(table),
            outputs);
  }

  /**
   * A job from a table or a query of the source to a table of the target, with the insides of its
   * fields.
   */
  static String job(
      Plan plan,
      String from,
      List<String> query,
      List<String> inputs,
      String to,
      List<String> outputs) {
    String sql =
        query.stream()
            .map(Quoting::string)
            .map(line -> line.substring(1, line.length() - 1))
            .collect(Collectors.joining(" \\\n" + INDENT + INDENT, INDENT + "/QUERY=\"", "\"\n"));
    return "/INFILE="
        + address(from, plan.source())
        + (query.isEmpty() ? "" : sql)
        + fields(inputs)
        + "\n/REPORT\n\n/OUTFILE="
        + address(to, plan.target())
        + INDENT
        + "/APPEND\n"
        + fields(outputs);
  }

  /** Variances take no key as an argument, so one other than the user's is their seed. */
  private String secrets() {
    Plan.Key key = plan.key();
    boolean varies = masks.stream().anyMatch(Mask::varies);
    boolean keyed = masks.stream().anyMatch(Mask::takesKey) || (varies && key.from().isEmpty());
    String statements =
        (keyed ? "/KEY_CHECK=" + Quoting.string(key.fingerprint()) + "\n" : "")
            + (varies && !key.from().isEmpty() ? "/SEED=" + Quoting.string(key.from()) + "\n" : "");
    return statements.isEmpty() ? "" : statements + "\n";
  }

  private void add(ColumnShape column, String field) {
    var id = new ColumnId(table.name(), column.name());
    ColumnFacts facts = source.facts(id);
    Decision decision = plan.decision(facts.leader());
    String outside = isObvious(column, field) ? "" : ", EXT_FIELD=" + Quoting.string(column.name());
    if (decision.treatment().isClear()) {
      boolean personal = Proposal.needsProtection(facts);
      inputs.add(field + (personal ? ", PERSONAL" : "") + outside);
      outputs.add(field + (personal ? ", CLEAR" : "") + outside);
      return;
    }
    Mask mask =
        new Masks(facts)
            .of(decision)
            .orElseThrow(() -> new JobFailure(Faults.unsuited(id, decision, facts)));
    String type =
        facts.content() != Content.DATE ? "" : facts.isTimed() ? ", ISO_TIMESTAMP" : ", ISO_DATE";
    boolean untypedNumber =
        facts.content() == Content.NUMBER && column.type().kind() == ValueKind.VARYING;
    inputs.add(field + type + ", PERSONAL" + outside);
    outputs.add(
        mask.define(
                names.next("MASK_" + field),
                field,
                column.nullable() || source.schema().vendor() == Vendor.SQLITE,
                plan.key())
            + (untypedNumber ? ", NUMERIC" : "")
            + ", EXT_FIELD="
            + Quoting.string(column.name()));
    masks.add(mask);
    if (decision.treatment() == Treatment.REPLACE && facts.content() == Content.BINARY) {
      query.presenceOnly(column);
    } else {
      query.spellAsParent(column);
    }
  }

  /** Whether a field's name alone leads to its column. */
  private boolean isObvious(ColumnShape column, String field) {
    return table.columns().stream()
        .filter(each -> each.name().equalsIgnoreCase(field))
        .toList()
        .equals(List.of(column));
  }

  private static String address(String table, Plan.Place place) {
    return Quoting.address(new Address.Table(table, Address.Login.of(place.connection())))
        + "\n"
        + INDENT
        + "/PROCESS=ODBC\n";
  }

  private static String fields(List<String> fields) {
    return fields.stream()
        .map(field -> INDENT + "/FIELD=(" + field + ")\n")
        .collect(Collectors.joining());
  }
}
