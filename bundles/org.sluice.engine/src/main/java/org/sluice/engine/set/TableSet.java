package org.sluice.engine.set;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Subject;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.lookup.Entries;
import org.sluice.engine.lookup.Entry;
import org.sluice.engine.lookup.EntryFeed;
import org.sluice.engine.lookup.EntryLayout;
import org.sluice.engine.lookup.FetchedEntries;
import org.sluice.engine.lookup.LoadedEntries;
import org.sluice.engine.lookup.SpilledEntries;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.SetSource;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.read.Sample;
import org.sluice.engine.resource.Reservation;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.source.Location;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.Store;
import org.sluice.engine.store.ValueKind;

/**
 * A table or a collection. It is loaded once with the columns of all its fields if that fits, and
 * otherwise asked for a batch of keys at a time. Keys are always compared here, never by the
 * server.
 */
final class TableSet implements OpenSet, FetchedEntries.Origin {
  private static final Limits LIMITS = new Limits(1 << 12, 1 << 18, 16 << 20);

  /** A preview needs few keys, and fetching them is quicker than loading more than this. */
  private static final long MOST_IN_PREVIEW = 2 << 20;

  private final SetSource.Table table;
  private final SetUse use;
  private final Resources run;
  private final List<String> valueColumns;
  private final Store store;
  private final List<ValueKind> kinds;
  private final Entries entries;

  TableSet(SetSource.Table table, SetUse use, List<Expr.Draw> draws, Resources run) {
    this.table = table;
    this.use = use;
    this.run = run;
    this.valueColumns = draws.stream().map(TableSet::valueColumn).distinct().toList();
    this.store = run.store(run.surroundings().stores().kindOf(table.address().login(), run));
    TableFeed feed = read(null);
    this.kinds = feed.kinds();
    this.entries = load(feed);
    if (entries instanceof LoadedEntries && entries.size() == 0) {
      String cause =
          feed.hasReadAny()
              ? ", as no record has a value for " + String.join(" and ", table.keyColumns())
              : "";
      throw new JobFailure(
          draws.getFirst().at() + ": " + table.name() + ": the set has no entries" + cause);
    }
  }

  @Override
  public Entries entries() {
    return entries;
  }

  @Override
  public List<Node<Texts>> probes(Binder binder, List<Expr> keys) {
    var texts = new ArrayList<Node<Texts>>();
    List<List<TableKeys.Part>> ways = List.of(List.of());
    for (int i = 0; i < keys.size(); i++) {
      texts.add(binder.frame().shared(binder.text(keys.get(i))));
      ways =
          extended(ways, TableKeys.sought(kinds.get(i), keys.get(i).type(), texts.get(i).values()));
    }
    Subject subject = keys.size() == 1 ? binder.subject(keys.getFirst()) : binder.subject();
    return ways.stream()
        .map(way -> binder.frame().map(new Texts(), subject, texts, TableKeys.joined(way)::put))
        .toList();
  }

  @Override
  public Node<Texts> rank(Binder binder, Expr key) {
    ValueKind kind = kinds.get(use.exactKeys());
    ValueType compared = ColumnKey.comparedAs(kind);
    ValueType type = compared == null ? key.type() : ColumnKey.readAs(key.type(), compared);
    Node<Texts> text = binder.text(key);
    TableKeys.Part rank = TableKeys.ranked(kind, type, text.values());
    return binder.frame().map(new Texts(), binder.subject(key), List.of(text), rank::put);
  }

  /** What a table holds is data, so a value in brackets is no range. */
  @Override
  public EntryValue valueOf(Expr.Draw draw, Entries.Cursor cursor, Binder binder) {
    int column = valueColumns.indexOf(valueColumn(draw));
    return (index, out, row) -> cursor.copy(index, column, out, row);
  }

  @Override
  public String describe(Entry entry, Expr.Draw draw) {
    var values = new ArrayList<String>();
    if (use.exactKeys() > 0) {
      values.addAll(TableKeys.split(entry.cell(EntryLayout.KEY).bytes(0)));
    }
    if (use.searched() != null) {
      values.add(entry.cell(EntryLayout.RANKED_TEXT).string(0));
    }
    values.add(entry.value(valueColumns.indexOf(valueColumn(draw))).string(0));
    return String.join("\t", values);
  }

  @Override
  public EntryFeed all() {
    run.remark(table.name() + " did not fit in --memory, and was read from a temporary file");
    return read(null);
  }

  @Override
  public EntryFeed among(List<byte[]> keys) {
    // Bytes that are not UTF-8 may split wrongly, and equal no value of a database.
    return read(
        new ReadRequest.Among(
            keys.stream()
                .map(TableKeys::split)
                .filter(key -> key.size() == use.exactKeys())
                .toList()));
  }

  private Entries load(TableFeed feed) {
    boolean fetchable = use.exactKeys() > 0;
    Reservation reservation =
        fetchable && run.occasion().isPreview()
            ? Reservation.ofAtMost(MOST_IN_PREVIEW)
            : new Reservation(run.memory(), TextSet.FREE_BYTES);
    Entries loaded = LoadedEntries.load(feed, reservation::grow);
    if (loaded != null) {
      return loaded;
    }
    reservation.release();
    if (!fetchable) {
      return SpilledEntries.write(all(), run);
    }
    run.remark(table.name() + " did not fit in --memory, and its keys were fetched in batches");
    return new FetchedEntries(feed.layout(), this, run);
  }

  /** Without keys the rows are in the order of the primary key, if there is one. */
  private TableFeed read(ReadRequest.@Nullable Among among) {
    var columns = new ArrayList<ReadRequest.Column>();
    for (String name : Stream.concat(table.keyColumns().stream(), valueColumns.stream()).toList()) {
      columns.add(new ReadRequest.Column(name, name, 0, ValueType.TEXT, true));
    }
    var request =
        new ReadRequest(
            new Location(table.address(), null),
            columns,
            TextFormat.LINES,
            null,
            null,
            use.keys() == 0,
            LIMITS,
            Sample.EVERYTHING,
            among);
    return new TableFeed(store.read(request), use, valueColumns.size());
  }

  private static List<List<TableKeys.Part>> extended(
      List<List<TableKeys.Part>> ways, List<TableKeys.Part> next) {
    var longer = new ArrayList<List<TableKeys.Part>>();
    for (List<TableKeys.Part> way : ways) {
      for (TableKeys.Part part : next) {
        longer.add(Stream.concat(way.stream(), Stream.of(part)).toList());
      }
    }
    return longer;
  }

  private static String valueColumn(Expr.Draw draw) {
    return ((SetSource.Table) draw.set()).valueColumn();
  }
}
