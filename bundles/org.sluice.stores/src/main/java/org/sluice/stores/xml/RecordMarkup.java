package org.sluice.stores.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.RowRule;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.store.TargetColumn;
import org.sluice.stores.xml.XmlLayout.Element;

/** One thread's way from a layout's values to each record's line, in UTF-8. */
final class RecordMarkup {
  private static final byte[] LINE_END = Bytes.padded(System.lineSeparator());
  private static final byte[] KEEP_SPACE = Bytes.padded(" xml:space=\"preserve\"");
  private static final byte[] LINE_FEED = "&#10;".getBytes(UTF_8);

  private final XmlLayout layout;
  private final TextFormat format;
  private final Scope scope;
  private final List<Node<Texts>> values = new ArrayList<>();
  private final Tag record;
  private long markupBytes = LINE_END.length;

  /** An element or an attribute: what stands before and after its content. */
  private record Tag(
      Piece start, Piece end, @Nullable Texts value, List<Tag> attributes, List<Tag> children) {}

  /** Bytes with slack. */
  private static final class Piece {
    final byte[] bytes;

    Piece(String text) {
      bytes = Bytes.padded(text);
    }
  }

  RecordMarkup(XmlLayout layout, TextFormat format, Scope scope) {
    this.layout = layout;
    this.format = format;
    this.scope = scope;
    this.record = element(layout.record());
  }

  Node<Texts> lines(RowRule<Texts> afterwards) {
    return scope
        .frame()
        .mapWithNulls(
            new Texts(),
            new Binder(scope, "the record").subject(),
            values,
            (row, out) -> {
              putLine(row, out);
              afterwards.compute(row, out);
            });
  }

  private Tag element(Element element) {
    return tag(
        "<" + element.name(),
        "</" + element.name() + ">",
        value(element, false),
        element.attributes().stream().map(this::attribute).toList(),
        element.elements().stream().map(this::element).toList());
  }

  private Tag attribute(Element attribute) {
    return tag(" " + attribute.name() + "=\"", "\"", value(attribute, true), List.of(), List.of());
  }

  private Tag tag(
      String start, String end, @Nullable Texts value, List<Tag> attributes, List<Tag> children) {
    var tag = new Tag(new Piece(start), new Piece(end), value, attributes, children);
    markupBytes += tag.start().bytes.length + tag.end().bytes.length;
    return tag;
  }

  private @Nullable Texts value(Element element, boolean inAttribute) {
    if (element.column() == Element.NO_COLUMN) {
      return null;
    }
    TargetColumn column = layout.columns().get(element.column());
    Binder binder = column.binder(scope);
    Node<Texts> node = binder.text(column.value());
    Texts texts = node.values();
    var escaper = new Escaper(inAttribute, format.encoding());
    String nullText = format.nullText();
    values.add(
        scope
            .frame()
            .rewrite(
                node,
                binder.subject(column.field()),
                row -> texts.isNull(row) ? !nullText.isEmpty() : !Escaper.isPlain(texts, row),
                (row, out) ->
                    out.put(
                        row,
                        escaper.escape(texts.isNull(row) ? nullText : Utf8.decode(texts, row)))));
    return values.getLast().values();
  }

  private void putLine(int row, Texts out) {
    long size = markupBytes;
    for (int i = 0; i < values.size(); i++) {
      size += values.get(i).values().length(row);
    }
    int start = out.reserve(size);
    out.finish(row, put(LINE_END, out.data(), putElement(record, row, out.data(), start, true)));
  }

  /** Returns the end of what it has put, which is nothing if all that it would hold is NULL. */
  private static int putElement(Tag tag, int row, byte[] data, int start, boolean always) {
    int at = put(tag.start().bytes, data, start);
    int emptyEnd = at + 1;
    for (int i = 0; i < tag.attributes().size(); i++) {
      at = putAttribute(tag.attributes().get(i), row, data, at);
    }
    Texts value = tag.value();
    boolean hasValue = value != null && !value.isNull(row);
    if (value != null && startsWithLineFeed(value, row)) {
      at = put(KEEP_SPACE, data, at);
    }
    data[at++] = '>';
    if (value != null) {
      at = value.copyTo(row, data, at);
    }
    for (int i = 0; i < tag.children().size(); i++) {
      at = putElement(tag.children().get(i), row, data, at, false);
    }
    return always || hasValue || at > emptyEnd ? put(tag.end().bytes, data, at) : start;
  }

  private static int putAttribute(Tag tag, int row, byte[] data, int at) {
    Texts value = requireNonNull(tag.value());
    return value.isNull(row)
        ? at
        : put(tag.end().bytes, data, value.copyTo(row, data, put(tag.start().bytes, data, at)));
  }

  /** Such a value could be taken for an {@linkplain Indentation indented} one. */
  private static boolean startsWithLineFeed(Texts value, int row) {
    int start = value.start(row);
    return value.length(row) >= LINE_FEED.length
        && value.data()[start] == '&'
        && Arrays.equals(
            value.data(), start, start + LINE_FEED.length, LINE_FEED, 0, LINE_FEED.length);
  }

  private static int put(byte[] padded, byte[] data, int at) {
    return Bytes.copy(padded, 0, padded.length - Bytes.SLACK, data, at);
  }
}
