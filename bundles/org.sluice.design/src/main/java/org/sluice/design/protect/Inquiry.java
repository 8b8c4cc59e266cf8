package org.sluice.design.protect;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.secret.RunKeys;
import org.sluice.engine.secret.UserKey;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.SchemaReader;
import org.sluice.stores.sql.schema.TableShape;
import org.sluice.stores.value.ColumnNames;

/** The way from a request to a proposal: the key, the schema, its values, and the checks. */
final class Inquiry {
  private final Protection.Request request;
  private final Surroundings surroundings;
  private final Protection.Progress progress;
  private final PlanFile file;
  private final Optional<Plan> earlier;

  Inquiry(Protection.Request request, Surroundings surroundings, Protection.Progress progress) {
    this.request = request;
    this.surroundings = surroundings;
    this.progress = progress;
    file = PlanFile.in(surroundings.directory());
    earlier = file.read();
  }

  static SchemaReader open(Plan.Place place, Surroundings surroundings) {
    return new SchemaReader(endpoint(place, surroundings), place.schema());
  }

  Protection propose() {
    Plan.Place from = completed(request.source(), Plan::source);
    Plan.Place to = completed(request.target(), Plan::target);
    DataClasses classes = DataClasses.of(surroundings.directory());
    Plan.Key key = pinnedKey();
    progress.at("Reading the schema");
    try (SchemaReader reader = open(from, surroundings)) {
      if (reader.schema().tables().isEmpty()) {
        throw new JobFailure(
            "connection "
                + from.connection()
                + " has no tables to copy"
                + (from.schema().isEmpty() ? " in its own schema; name another" : ""));
      }
      var target =
          new Plan.Place(to.connection(), reader.homeIn(endpoint(to, surroundings), to.schema()));
      Map<String, String> conditions = conditions(reader);
      var literals = new Literals(reader.schema().vendor().lexicon(), classes);
      Schema schema =
          reader
              .schema()
              .without(
                  each -> each.kind().isView() && literals.arePersonal(each),
                  "which spells out a personal value");
      var source = new Source(schema, new Survey(reader, classes, progress));
      var planner = new Planner(source, earlier.map(Plan::tables).orElse(Map.of()));
      var plan =
          new Plan(
              new Plan.Place(from.connection(), schema.name()),
              target,
              key,
              planner.tables(conditions));
      if (Faults.of(source, plan).isEmpty()) {
        plan = new Trial(reader, source, surroundings, progress).improve(plan, planner.undecided());
      }
      return new Protection(surroundings, source, plan, warnings(source, literals, planner));
    }
  }

  private Plan.Place completed(Plan.Place asked, Function<Plan, Plan.Place> side) {
    return earlier
        .map(side)
        .filter(
            old ->
                asked.schema().isEmpty() && old.connection().equalsIgnoreCase(asked.connection()))
        .map(old -> new Plan.Place(asked.connection(), old.schema()))
        .orElse(asked);
  }

  private Plan.Key pinnedKey() {
    Plan.Key pinned = earlier.map(Plan::key).orElse(new Plan.Key("", ""));
    String from = request.key().isEmpty() ? pinned.from() : request.key();
    if (!from.matches("(env:|file:).+|")) {
      throw new JobFailure("a key is named as env:NAME or file:PATH, so that no script holds it");
    }
    String fingerprint =
        RunKeys.fingerprintOfUser(
            new Surroundings(
                surroundings.directory(),
                name ->
                    name.equals(UserKey.VARIABLE) && !from.isEmpty()
                        ? from
                        : surroundings.variables().apply(name),
                surroundings.stores(),
                surroundings.keys()));
    if (!pinned.fingerprint().isEmpty() && !pinned.fingerprint().equalsIgnoreCase(fingerprint)) {
      throw new JobFailure(
          file.path()
              + " pins the key "
              + pinned.fingerprint()
              + ", but this one is "
              + fingerprint
              + "; use that key, or remove its \"fingerprint\" to mask with this one from now on");
    }
    return new Plan.Key(from, fingerprint);
  }

  /** By their tables' exact names. */
  private Map<String, String> conditions(SchemaReader reader) {
    Schema schema = reader.schema();
    List<String> names = schema.tables().stream().map(TableShape::name).toList();
    var conditions = new HashMap<String, String>();
    request
        .conditions()
        .forEach(
            (table, where) -> {
              int index = ColumnNames.find(table, names);
              index =
                  index == ColumnNames.NONE
                      ? ColumnNames.find(table.substring(table.indexOf('.') + 1), names)
                      : index;
              if (index == ColumnNames.NONE) {
                throw new JobFailure(
                    "there is no table "
                        + table
                        + " to take a subset of; there are "
                        + String.join(", ", names));
              }
              Trial.objectionTo(reader, names.get(index), where)
                  .ifPresent(
                      objection -> {
                        throw new JobFailure(objection);
                      });
              conditions.merge(
                  names.get(index),
                  where,
                  (first, second) -> "(" + first + ") OR (" + second + ")");
            });
    return conditions;
  }

  private static List<String> warnings(Source source, Literals literals, Planner planner) {
    return Stream.of(
            planner.news().stream(),
            source.emptyTables().stream()
                .map(table -> table + " is empty, so its columns were judged by their names alone"),
            source.schema().unsound().stream()
                .sorted()
                .map(
                    table ->
                        table + " breaks its foreign keys, so they are not checked in the copy"),
            source.schema().definitions().stream()
                .filter(literals::arePersonal)
                .map(
                    each ->
                        each.label()
                            + " spells out what may be a personal value, and is copied as it is"))
        .flatMap(Function.identity())
        .toList();
  }

  private static Endpoint endpoint(Plan.Place place, Surroundings surroundings) {
    return Connections.of(surroundings).resolve(Address.Login.of(place.connection()));
  }
}
