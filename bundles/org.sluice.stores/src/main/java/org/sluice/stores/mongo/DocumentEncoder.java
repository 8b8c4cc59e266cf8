package org.sluice.stores.mongo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bson.BsonType;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.stores.path.Shape;

/**
 * One thread's encoder of whole BSON documents. A path that was missing where it was copied from
 * stays missing, and so does a document or an array of nothing else.
 */
final class DocumentEncoder {
  private static final int LARGEST_DOCUMENT = 16 << 20;

  private final List<BsonValues> columns;
  private final int idColumn;
  private final byte[] nullValue;
  private final Part root;
  private long overhead;

  /** A key with what is under it: a column's value, or parts, or else a gap in an array. */
  private static final class Part {
    private final byte[] key;
    private final Shape shape;
    private final Part[] parts;

    Part(byte[] key, Shape shape, Part[] parts) {
      this.key = key;
      this.shape = shape;
      this.parts = parts;
    }
  }

  /** The column of {@code _id}, if any, is left out where it is NULL, for the server to fill. */
  DocumentEncoder(Shape.Members shape, List<BsonValues> columns, int idColumn, String nullText) {
    this.columns = columns;
    this.idColumn = idColumn;
    this.nullValue =
        nullText.isEmpty() ? new byte[] {(byte) BsonType.NULL.getValue()} : string(nullText);
    this.root = part("", shape);
  }

  Node<Texts> bind(Scope scope) {
    var subject = new Binder(scope, "the record").subject();
    return scope
        .frame()
        .mapWithNulls(
            new Texts(), subject, columns.stream().map(BsonValues::node).toList(), this::encode);
  }

  private static byte[] string(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    byte[] value = new byte[1 + Integer.BYTES + bytes.length + 1];
    ByteBuffer.wrap(value)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put((byte) BsonType.STRING.getValue())
        .putInt(bytes.length + 1)
        .put(bytes);
    return value;
  }

  private Part part(String key, Shape shape) {
    Stream<Part> parts =
        switch (shape) {
          case Shape.Members(var members) ->
              members.entrySet().stream().map(member -> part(member.getKey(), member.getValue()));
          case Shape.Elements(List<Shape> elements) ->
              IntStream.range(0, elements.size())
                  .mapToObj(i -> part(Integer.toString(i), elements.get(i)));
          case Shape.Value _, Shape.Gap _ -> Stream.empty();
        };
    byte[] name = (key + '\0').getBytes(UTF_8);
    overhead += name.length + nullValue.length + Integer.BYTES + 1;
    return new Part(name, shape, parts.toArray(Part[]::new));
  }

  private void encode(int row, Texts out) {
    long most = overhead;
    for (int i = 0; i < columns.size(); i++) {
      most += columns.get(i).node().values().length(row);
    }
    int start = out.reserve(most);
    int end = document(root, row, out.data(), start);
    if (end - start > LARGEST_DOCUMENT) {
      throw BadValue.because("it is past MongoDB's limit of 16 MiB for a document");
    }
    out.finish(row, end);
  }

  /** Writes a document or an array, and returns its end. */
  private int document(Part parent, int row, byte[] data, int start) {
    boolean array = parent.shape instanceof Shape.Elements;
    int at = start + Integer.BYTES;
    int end = at;
    for (Part part : parent.parts) {
      int next = element(part, row, data, at);
      if (next > at) {
        at = next;
        end = next;
      } else if (array) {
        // It holds the place for a later element, if one follows.
        at = key(BsonType.NULL.getValue(), part, data, at);
      }
    }
    data[end++] = 0;
    for (int i = 0; i < Integer.BYTES; i++) {
      data[start + i] = (byte) ((end - start) >>> (i * Byte.SIZE));
    }
    return end;
  }

  /** Returns the end of what it has written, which is the start if the part is missing. */
  private int element(Part part, int row, byte[] data, int start) {
    if (part.shape instanceof Shape.Value(int column)) {
      return value(part, column, row, data, start);
    }
    BsonType type = part.shape instanceof Shape.Elements ? BsonType.ARRAY : BsonType.DOCUMENT;
    int inner = key(type.getValue(), part, data, start);
    int end = document(part, row, data, inner);
    return end > inner + Integer.BYTES + 1 ? end : start;
  }

  private int value(Part part, int column, int row, byte[] data, int start) {
    BsonValues source = columns.get(column);
    Texts values = source.node().values();
    if (!values.isNull(row)) {
      int at = key(values.data()[values.start(row)], part, data, start);
      return Bytes.copy(values.data(), values.start(row) + 1, values.length(row) - 1, data, at);
    }
    if (column == idColumn ? !source.wasNull(row) : source.wasMissing(row)) {
      return start;
    }
    int at = key(nullValue[0], part, data, start);
    System.arraycopy(nullValue, 1, data, at, nullValue.length - 1);
    return at + nullValue.length - 1;
  }

  private static int key(int type, Part part, byte[] data, int at) {
    data[at] = (byte) type;
    System.arraycopy(part.key, 0, data, at + 1, part.key.length);
    return at + 1 + part.key.length;
  }
}
