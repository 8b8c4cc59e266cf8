package org.sluice.engine.set;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Concatenation;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.RowRule;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.lookup.Entries;
import org.sluice.engine.lookup.Entry;
import org.sluice.engine.lookup.EntryLayout;
import org.sluice.engine.lookup.LoadedEntries;
import org.sluice.engine.lookup.SpilledEntries;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Selection;
import org.sluice.engine.plan.SetSource;
import org.sluice.engine.plan.Span;
import org.sluice.engine.resource.Reservation;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.source.ByteSource;

/** A set file or an inline set. Its keys are its first columns, and match byte for byte. */
final class TextSet implements OpenSet {
  /** A small set is never worth a temporary file. */
  static final long FREE_BYTES = 1 << 20;

  private final SetUse use;
  private final Entries entries;
  private final boolean mayHoldRanges;

  /** Reads a set, into memory if it fits. The span is that of a field that uses it. */
  TextSet(SetUse use, LineFeed.Needs needs, Span at, Resources run) {
    this.use = use;
    Supplier<SetLines> lines;
    boolean mayFit = true;
    if (use.source() instanceof SetSource.Inline inline) {
      lines = () -> SetLines.of(inline, at);
    } else {
      ByteSource file = file(use.source().name(), at, run);
      lines = () -> new FileLines(file);
      // A pipe cannot be read again, should it turn out too large.
      mayFit =
          file.size() != ByteSource.STREAM && file.size() < run.memory().reservable() + FREE_BYTES;
    }
    var feed = new LineFeed(lines.get(), use, needs);
    var reservation = new Reservation(run.memory(), FREE_BYTES);
    Entries loaded = mayFit ? LoadedEntries.load(feed, reservation::grow) : null;
    if (loaded == null) {
      reservation.release();
      feed = mayFit ? new LineFeed(lines.get(), use, needs) : feed;
      loaded = SpilledEntries.write(feed, run);
      run.remark(
          use.source().name() + " did not fit in --memory, and was read from a temporary file");
    }
    entries = loaded;
    mayHoldRanges = feed.hasBrackets();
    if (entries.size() == 0) {
      entries.close();
      throw new JobFailure(at + ": " + use.source().name() + ": the set has no entries");
    }
  }

  static TextSet open(SetUse use, List<Expr.Draw> draws, Resources run) {
    Expr.Draw widest = Collections.max(draws, Comparator.comparingInt(Expr.Draw::column));
    String keys = use.keys() == 1 ? "1 key" : use.keys() + " keys";
    String asker = widest.column() > 0 ? "ROW[" + widest.column() + "]" : "the SET with " + keys;
    var needs =
        new LineFeed.Needs(Math.max(widest.column(), use.keys() + 1), asker + " at " + widest.at());
    return new TextSet(use, needs, draws.getFirst().at(), run);
  }

  @Override
  public Entries entries() {
    return entries;
  }

  /** NULL is spelt as an empty column, so it matches one. */
  @Override
  public List<Node<Texts>> probes(Binder binder, List<Expr> keys) {
    if (keys.size() == 1) {
      return List.of(withNullAsEmpty(binder.text(keys.getFirst()), binder.frame()));
    }
    var joined = new Concatenation();
    for (int i = 0; i < keys.size(); i++) {
      joined.add(i == 0 ? "" : "\t").add(binder.text(keys.get(i)));
    }
    return List.of(joined.bind(binder.frame()));
  }

  @Override
  public Node<Texts> rank(Binder binder, Expr key) {
    Node<Texts> text = binder.text(key);
    var ranks = new Ranks(key.type());
    RowRule<Texts> rule = (row, out) -> ranks.put(text.values(), row, out);
    return binder.frame().mapWithNulls(new Texts(), binder.subject(key), List.of(text), rule);
  }

  @Override
  public Values valueOf(Expr.Draw draw, Entries.Cursor cursor, Binder binder) {
    int before = draw.column() - use.keys() - 1;
    boolean emptyIsNull = use.source() instanceof SetSource.File;
    EntryValue text =
        (index, out, row) -> {
          cursor.copy(index, 0, out, row);
          if (before >= 0) {
            int start = LineFeed.columnStart(out, row, before);
            out.set(row, start, LineFeed.columnEnd(out, row, start));
          }
          if (out.length(row) == 0 && emptyIsNull) {
            out.setNull(row);
          }
        };
    // A DEFAULT or a suffix adds text of its own to the column.
    boolean direct = use.keys() == 0 && draw.selection() != Selection.SUFFIX;
    if (mayHoldRanges) {
      var ranges = new RangeValues(draw, text, binder);
      return direct && entries.size() == 1 ? ranges.ofOnlyEntry() : ranges;
    }
    return direct ? ListedValues.of(text, entries.size()) : text;
  }

  @Override
  public String describe(Entry entry, Expr.Draw draw) {
    return (use.exactKeys() == 0 ? "" : entry.cell(EntryLayout.KEY).string(0) + "\t")
        + (use.searched() == null ? "" : entry.cell(EntryLayout.RANKED_TEXT).string(0) + "\t")
        + entry.value(0).string(0);
  }

  private static Node<Texts> withNullAsEmpty(Node<Texts> key, Frame frame) {
    Texts result = frame.own(new Texts());
    return new Node<>(
        result,
        rows -> {
          Texts values = key.evaluate(rows);
          result.view(values.data());
          for (int i = 0; i < rows.count(); i++) {
            int row = rows.get(i);
            result.set(row, values.start(row), values.end(row));
          }
        });
  }

  private static ByteSource file(String name, Span at, Resources run) {
    try {
      return run.file(name);
    } catch (JobFailure unreadable) {
      throw unreadable.at(at.toString());
    }
  }
}
