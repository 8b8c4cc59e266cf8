package org.sluice.engine.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Concatenation;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.eval.Subject;
import org.sluice.engine.number.NumberPrinter;
import org.sluice.engine.number.NumberStyle;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.TextFormat;

/** Binds a layout to the column of its lines. */
public final class Layouts {
  private Layouts() {}

  /** An output's records, as the bytes of its file. */
  public static Node<Texts> written(Scope scope, Job job, Output output, Columns record) {
    TextFormat format = output.format();
    var line = new Concatenation();
    if (output.layout() instanceof Layout.Items items) {
      add(scope, items, Width.of(format), item -> written(scope, item, output), line);
    } else {
      Node<Texts> asRead = Node.filled(record.column(Columns.LINE));
      boolean hasValues = job.inputs().stream().anyMatch(input -> !input.fields().isEmpty());
      line.add(
          hasValues && Html.isTarget(output.path())
              ? Html.escaped(new Binder(scope, "the record"), asRead)
              : asRead);
    }
    line.add(format.recordLength() > 0 ? "" : System.lineSeparator());
    var subject = new Subject(output.path(), scope.lineage().hasSecrets(), null);
    return new OutputCharset(format).encoded(scope.frame(), subject, line.bind(scope.frame()));
  }

  /** The text of a whole {@code /INREC} record, for sorting by it. */
  public static Node<Texts> record(Scope scope, Layout.Items layout) {
    var line = new Concatenation();
    add(
        scope,
        layout,
        Width.CHARACTERS,
        item -> Sizing.bind(binder(scope, item), value(scope, item), item, Width.CHARACTERS, true),
        line);
    return line.bind(scope.frame());
  }

  /** The line of a CSV output's headings, without its end. */
  public static String header(Layout.Items layout) {
    var header = new StringBuilder();
    for (PlacedItem slot : PlacedItem.of(layout)) {
      if (slot.item() instanceof Item.Placed placed) {
        header
            .append(slot.separators())
            .append(Framing.heading(placed.heading(), placed.placement().separator()));
      }
    }
    return header.toString();
  }

  public static String header(List<String> headings, String separator) {
    return headings.stream()
        .map(name -> Framing.heading(name, separator))
        .collect(Collectors.joining(separator));
  }

  private static void add(
      Scope scope,
      Layout.Items layout,
      Width width,
      Function<Item.Placed, Node<Texts>> cells,
      Concatenation line) {
    var binder = new Binder(scope, "the record");
    var cursor = new ColumnCursor(binder, width);
    for (PlacedItem slot : PlacedItem.of(layout)) {
      line.add(slot.separators());
      cursor.pass(slot.separators());
      if (slot.column() > 1) {
        line.add(cursor.blanksTo(slot.column()));
      }
      if (slot.item() instanceof Item.Data(Expr.Literal literal)) {
        line.add(literal.text());
        cursor.pass(literal.text());
        continue;
      }
      Node<Texts> node =
          switch (slot.item()) {
            case Item.Data data -> new Binder(scope, "/DATA").text(data.text());
            case Item.Placed placed -> cells.apply(placed);
          };
      line.add(node);
      cursor.pass(node);
    }
  }

  private static Node<Texts> written(Scope scope, Item.Placed item, Output output) {
    Binder binder = binder(scope, item);
    TextFormat format = output.format();
    boolean fixed = item.placement().separator().isEmpty();
    Node<Texts> node = value(scope, item);
    if (fixed) {
      node =
          withNullAs(
              binder, node, format.nullText().isEmpty() ? zeroOf(item.field()) : format.nullText());
    }
    node = Sizing.bind(binder, node, item, Width.of(format), fixed);
    if (Html.isTarget(output.path())) {
      node = Html.escaped(binder, node);
    }
    node = Framing.bind(binder, node, item, format);
    return fixed ? node : withNullAs(binder, node, format.nullText());
  }

  /** What NULL prints as in fixed columns: zero in a field with {@code PRECISION}, else nothing. */
  private static String zeroOf(Field field) {
    if (!(field.source() instanceof Source.Derived derived) || derived.precision() == null) {
      return "";
    }
    var style =
        NumberStyle.of(field.type(), derived.precision(), false, NumberStyle.Origin.LITERAL);
    return new NumberPrinter(style).zero();
  }

  private static Node<Texts> withNullAs(Binder binder, Node<Texts> node, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return text.isEmpty()
        ? node
        : binder
            .frame()
            .rewrite(
                node, binder.subject(), node.values()::isNull, (row, out) -> out.put(row, bytes));
  }

  private static Node<Texts> value(Scope scope, Item.Placed item) {
    return scope.field(item.field().usedAt(item.field().at()));
  }

  private static Binder binder(Scope scope, Item.Placed item) {
    return new Binder(scope, "field " + item.field().name());
  }
}
