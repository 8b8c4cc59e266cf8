package org.sluice.stores.sql.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.stores.sql.jdbc.Link;

/**
 * The statements that make a PostgreSQL schema again, in an order that works, and what they leave
 * out.
 */
final class PostgresDefinitions {
  private static final String WITH =
      "WITH "
          + PostgresCatalog.FAMILIES
          + """
      , own AS (
        SELECT oid AS id FROM pg_class WHERE relnamespace = %1$s
        UNION ALL SELECT oid FROM pg_type WHERE typnamespace = %1$s
        UNION ALL SELECT oid FROM pg_proc WHERE pronamespace = %1$s
        EXCEPT SELECT objid FROM pg_depend WHERE deptype = 'e')
      """
              .formatted(PostgresCatalog.HERE);

  private final Link link;
  private final Map<Long, Definition> parts = new LinkedHashMap<>();
  private final Map<Long, Set<Long>> needs = new HashMap<>();

  /** What some part needs that is no part itself, and is not built into the server. */
  private final Map<Long, String> outsiders = new HashMap<>();

  private final Map<Long, String> leftOut = new HashMap<>();
  private final List<Long> ordered = new ArrayList<>();
  private final int early;

  private record Need(long part, long needed, String description) {}

  PostgresDefinitions(Link link, String quotedSchema) throws SQLException {
    this.link = link;
    for (var part :
        link.query(
            WITH + resource("definitions"),
            row -> Map.entry(row.getLong(1), definition(row, quotedSchema)))) {
      parts.put(part.getKey(), part.getValue());
    }
    for (Need need :
        link.query(
            resource("needs"), row -> new Need(row.getLong(1), row.getLong(2), row.getString(3)))) {
      needs.computeIfAbsent(need.part(), _ -> new TreeSet<>()).add(need.needed());
      if (!parts.containsKey(need.needed()) && !need.description().isEmpty()) {
        outsiders.put(need.needed(), need.description());
      }
    }
    new Dependencies<>(this::partsNeeded).order(parts.keySet()).forEach(this::judge);
    var dependencies = new Dependencies<>(this::partsNeeded);
    ordered.addAll(dependencies.order(wanted(false)));
    early = ordered.size();
    ordered.addAll(dependencies.order(wanted(true)));
  }

  List<Definition> inOrder() {
    return IntStream.range(0, ordered.size())
        .mapToObj(i -> i < early ? part(ordered.get(i)) : part(ordered.get(i)).late())
        .toList();
  }

  List<String> omissions() throws SQLException {
    var omissions = new ArrayList<>(link.strings(WITH + resource("omissions")));
    var copied = new HashSet<>(ordered);
    parts.forEach(
        (id, part) -> {
          if (leftOut.containsKey(id)) {
            omissions.add(part.label() + ", which needs " + leftOut.get(id));
          } else if (copied.contains(id)) {
            outsidersOf(id)
                .forEach(
                    outsider ->
                        omissions.add(
                            outsider
                                + ": "
                                + part.label()
                                + " needs it, so make it in the target first"));
          } else if (isAid(id)) {
            omissions.add(part.label());
          }
        });
    return omissions;
  }

  /**
   * Extensions and routines come only for the sake of other parts. Those that a constraint or an
   * index needs come before the tables, so that all can be dropped in the opposite order.
   */
  private List<Long> wanted(boolean afterRows) {
    return parts.keySet().stream()
        .filter(id -> !leftOut.containsKey(id) && !isAid(id))
        .flatMap(
            id ->
                Stream.concat(
                    Stream.of(id),
                    partsNeeded(id).stream()
                        .filter(needed -> isAid(needed) && !part(id).kind().isView())))
        .filter(id -> part(id).afterRows() == afterRows)
        .sorted(Comparator.comparing(id -> part(id).kind()))
        .toList();
  }

  private boolean isAid(long id) {
    return part(id).kind() == Definition.Kind.EXTENSION || part(id).kind().isRoutine();
  }

  /** Leaves out an optional part that cannot be made. Those that it needs have been judged. */
  private void judge(long id) {
    if (part(id).kind().isOptional()) {
      Stream<String> lost =
          partsNeeded(id).stream().filter(leftOut::containsKey).map(each -> part(each).label());
      Stream.concat(outsidersOf(id), lost)
          .findFirst()
          .ifPresent(lacking -> leftOut.put(id, lacking));
    }
  }

  private Stream<String> outsidersOf(long id) {
    return needs.getOrDefault(id, Set.of()).stream()
        .filter(outsiders::containsKey)
        .map(outsiders::get);
  }

  /** The server does not know what the body of a function calls, so names have to tell. */
  private Collection<Long> partsNeeded(Long id) {
    var needed = new TreeSet<>(needs.getOrDefault(id, Set.of()));
    if (part(id).kind() == Definition.Kind.FUNCTION) {
      parts.forEach(
          (other, part) -> {
            if (part.kind().isRoutine()
                && part(id)
                    .sql()
                    .contains(part.name().substring(0, part.name().indexOf('(') + 1))) {
              needed.add(other);
            }
          });
    }
    needed.retainAll(parts.keySet());
    return needed;
  }

  private Definition part(long id) {
    return requireNonNull(parts.get(id));
  }

  private static Definition definition(ResultSet row, String quotedSchema) throws SQLException {
    var kind = Definition.Kind.valueOf(row.getString(2));
    String sql = row.getString(5).strip().replaceFirst(";$", "");
    String qualified = "CREATE OR REPLACE FUNCTION " + quotedSchema + ".";
    if (sql.startsWith(qualified)) {
      sql = "CREATE FUNCTION " + sql.substring(qualified.length());
    }
    return new Definition(kind, row.getString(3), row.getString(4), sql, row.getBoolean(6));
  }

  private static String resource(String name) {
    try (InputStream in =
        requireNonNull(
            PostgresDefinitions.class.getResourceAsStream("postgres-" + name + ".sql"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
