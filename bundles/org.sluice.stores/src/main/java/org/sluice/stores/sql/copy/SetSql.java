package org.sluice.stores.sql.copy;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.stores.sql.schema.ColumnShape;
import org.sluice.stores.sql.schema.Quoter;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.Vendor;

/** Spells the tests by which rows belong to the sets of one query. */
final class SetSql {
  static final String INDENT = "  ";

  private final Schema schema;
  private final Quoter quoter;
  private final Map<RowSet, Set<String>> links = new HashMap<>();

  SetSql(Schema schema, RowSet wanted) {
    this.schema = schema;
    this.quoter = schema.quoter();
    Stream.concat(Stream.of(wanted), wanted.sources().stream())
        .flatMap(set -> set.ties().stream())
        .forEach(
            tie ->
                links
                    .computeIfAbsent(tie.other(), _ -> new LinkedHashSet<>())
                    .addAll(tie.theirs()));
  }

  /** The columns of a set to which others are tied. */
  List<String> links(RowSet set) {
    return List.copyOf(requireNonNull(links.get(set)));
  }

  /** The lines of a query of the rows that a set's conditions, and some of its ties, bring. */
  List<String> query(RowSet set, String columns, List<RowSet.Tie> ties) {
    String table = schema.rowsOf(set.table());
    List<String> tests =
        Stream.concat(set.conditions().stream(), ties.stream().map(this::test)).toList();
    var lines = new ArrayList<>(List.of("SELECT " + columns, "FROM " + table));
    if (tests.size() > 1 && schema.vendor() == Vendor.POSTGRESQL) {
      // Under OR, it would scan a subquery that outgrows its memory once for each row.
      lines.add("WHERE (tableoid, ctid) IN (");
      for (int i = 0; i < tests.size(); i++) {
        lines.add(
            INDENT
                + (i == 0 ? "" : "UNION ALL ")
                + "SELECT tableoid, ctid FROM "
                + table
                + " WHERE "
                + tests.get(i));
      }
      lines.add(")");
    } else {
      lines.add("WHERE " + (tests.isEmpty() ? "1 = 0" : tests.getFirst()));
      tests.stream().skip(1).forEach(test -> lines.add(INDENT + "OR " + test));
    }
    return lines;
  }

  /**
   * One of a tie's own columns. On SQLite a key is compared as its parent's column says, which its
   * own need not.
   */
  String compared(RowSet.Tie tie, int index) {
    boolean caseless =
        schema.vendor() == Vendor.SQLITE
            && tie.other().table().column(tie.theirs().get(index)).equality()
                == ColumnShape.Equality.CASELESS;
    return quoter.name(tie.own().get(index)) + (caseless ? " COLLATE NOCASE" : "");
  }

  private String test(RowSet.Tie tie) {
    String own =
        IntStream.range(0, tie.own().size())
            .mapToObj(i -> compared(tie, i))
            .collect(Collectors.joining(", "));
    return (tie.own().size() > 1 ? "(" + own + ")" : own)
        + " IN (SELECT "
        + quoter.names(tie.theirs())
        + " FROM "
        + tie.other().name()
        + ")";
  }
}
