package org.sluice.stores.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.store.TargetColumn;
import org.sluice.engine.store.WriteRequest;
import org.sluice.stores.path.DocumentPath;
import org.sluice.stores.path.Shape;

/** The fixed text of an output's objects, and the columns whose values go between its parts. */
final class Template {
  private final List<TargetColumn> columns;
  private final byte[] nullLiteral;
  private final List<byte[]> parts = new ArrayList<>();
  private final List<Integer> slots = new ArrayList<>();

  Template(WriteRequest section) {
    columns = section.columns();
    String nullText = section.output().format().nullText();
    nullLiteral = Bytes.padded(nullText.isEmpty() ? "null" : Literals.quoted(nullText));
    List<DocumentPath> paths =
        columns.stream().map(column -> DocumentPath.parse(column.name())).toList();
    var text = new StringBuilder();
    add(Shape.of(columns, withoutWrapper(paths)), text);
    parts.add(Bytes.padded(text.toString()));
  }

  /** One thread's column of objects. */
  Node<Texts> bind(Scope scope) {
    List<Node<Texts>> nodes =
        slots.stream().map(column -> Literals.of(columns.get(column), scope)).toList();
    Texts[] literals = nodes.stream().map(Node::values).toArray(Texts[]::new);
    var subject = new Binder(scope, "the record").subject();
    return scope
        .frame()
        .mapWithNulls(new Texts(), subject, nodes, (row, out) -> fill(literals, row, out));
  }

  /** A layout that was made to read the records of a wrapped array also writes them. */
  private static List<DocumentPath> withoutWrapper(List<DocumentPath> paths) {
    return paths.stream()
        .map(path -> path.slice(Wrapping.start(path).length(), path.length()))
        .toList();
  }

  private void fill(Texts[] literals, int row, Texts out) {
    long length = parts.getLast().length;
    for (int i = 0; i < literals.length; i++) {
      length +=
          parts.get(i).length
              + (literals[i].isNull(row) ? nullLiteral.length : literals[i].length(row));
    }
    int at = out.reserve(length);
    byte[] data = out.data();
    for (int i = 0; i < literals.length; i++) {
      at = copy(parts.get(i), data, at);
      at =
          literals[i].isNull(row) ? copy(nullLiteral, data, at) : literals[i].copyTo(row, data, at);
    }
    out.finish(row, copy(parts.getLast(), data, at));
  }

  private static int copy(byte[] padded, byte[] data, int at) {
    return Bytes.copy(padded, 0, padded.length - Bytes.SLACK, data, at);
  }

  private void add(Shape shape, StringBuilder text) {
    switch (shape) {
      case Shape.Value(int column) -> {
        parts.add(Bytes.padded(text.toString()));
        slots.add(column);
        text.setLength(0);
      }
      case Shape.Members(var members) -> {
        String before = "";
        text.append('{');
        for (Map.Entry<String, Shape> member : members.entrySet()) {
          add(
              member.getValue(),
              text.append(before).append(Literals.quoted(member.getKey())).append(':'));
          before = ",";
        }
        text.append('}');
      }
      case Shape.Elements(List<Shape> elements) -> {
        for (int i = 0; i < elements.size(); i++) {
          add(elements.get(i), text.append(i == 0 ? '[' : ','));
        }
        text.append(']');
      }
      case Shape.Gap _ -> text.append("null");
    }
  }
}
