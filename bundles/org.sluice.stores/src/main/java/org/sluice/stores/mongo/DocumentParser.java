package org.sluice.stores.mongo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.bson.BsonBinaryReader;
import org.bson.BsonType;
import org.bson.ByteBuf;
import org.bson.RawBsonDocument;
import org.bson.io.ByteBufferBsonInput;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordBatch;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.path.PathTree;
import org.sluice.stores.path.Picker;

/**
 * Puts documents into a batch. A value's tag goes on with its BSON type and, unless it is a string,
 * its bytes, so that a copy arrives unchanged however its field spells it. One thread uses an
 * instance.
 */
final class DocumentParser {
  /** Where a tag has the BSON type, which the value's bytes follow. */
  static final int TYPE_IN_TAG = 1;

  private final Picker picker;
  private final RecordBatch batch;
  private final byte[] nullText;
  private final List<BsonSpelling> spellings;

  DocumentParser(ReadRequest request, Picker picker, RecordBatch batch) {
    this.picker = picker;
    this.batch = batch;
    this.nullText = request.format().nullText().getBytes(UTF_8);
    this.spellings =
        request.columns().stream().map(column -> new BsonSpelling(column.type())).toList();
  }

  /** The documents are numbered from the first's number. */
  void parse(List<RawBsonDocument> documents, long first) {
    batch.begin(documents.size());
    Texts asRead = batch.asRead();
    for (RawBsonDocument document : documents) {
      int row = batch.add(first + batch.size());
      new Pass(document.getByteBuffer(), row).members(picker.root());
      picker.endRecord(row);
      if (asRead != null) {
        asRead.put(row, document.toJson() + System.lineSeparator());
      }
    }
  }

  /** The way through one document. */
  private final class Pass implements Picker.Taker<RuntimeException> {
    private final byte[] bytes;
    private final BsonBinaryReader reader;
    private final int row;

    /** Where the bytes of the present value start. */
    private int start;

    private int end;

    Pass(ByteBuf document, int row) {
      this.bytes = document.array();
      this.reader = new BsonBinaryReader(new ByteBufferBsonInput(document));
      this.row = row;
    }

    void members(PathTree document) {
      reader.readStartDocument();
      while (reader.readBsonType() != BsonType.END_OF_DOCUMENT) {
        PathTree member = document.exactMember(reader.readName());
        if (member == null) {
          reader.skipValue();
        } else {
          visit(member);
        }
      }
      reader.readEndDocument();
    }

    private void elements(PathTree array) {
      reader.readStartArray();
      for (int index = 0; reader.readBsonType() != BsonType.END_OF_DOCUMENT; index++) {
        PathTree element = picker.element(array, index);
        if (element == null) {
          reader.skipValue();
        } else {
          visit(element);
        }
      }
      reader.readEndArray();
    }

    private void visit(PathTree at) {
      BsonType type = reader.getCurrentBsonType();
      if (type == BsonType.DOCUMENT && picker.entersObject(at, false)) {
        members(at);
      } else if (type == BsonType.ARRAY && picker.entersArray(at, false)) {
        elements(at);
      } else {
        start = reader.getBsonInput().getPosition();
        reader.skipValue();
        end = reader.getBsonInput().getPosition();
        if (!type.isContainer()) {
          picker.value(at, false, this);
        }
      }
    }

    @Override
    public void take(int column, Texts values) {
      BsonType type = reader.getCurrentBsonType();
      ValueKind kind = spellings.get(column).put(type, bytes, start, end, values, row);
      if (type == BsonType.STRING && nullText.length > 0 && values.holds(row, nullText)) {
        values.setNull(row);
      }
      Texts tags = batch.tags(column);
      if (tags != null) {
        int length = type == BsonType.STRING ? 0 : end - start;
        int at = tags.reserve(TYPE_IN_TAG + 1L + length);
        tags.data()[at] = kind.tag();
        tags.data()[at + TYPE_IN_TAG] = (byte) type.getValue();
        System.arraycopy(bytes, start, tags.data(), at + TYPE_IN_TAG + 1, length);
        tags.finish(row, at + TYPE_IN_TAG + 1 + length);
      }
    }
  }
}
