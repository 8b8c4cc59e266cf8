package org.sluice.stores.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.charset.CharsetEncoder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordBatch;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.path.PathTree;
import org.sluice.stores.path.Picker;

/** Parses the records of a piece into a batch. One thread uses an instance. */
final class RecordParser {
  private static final byte[] TEXT = {ValueKind.TEXT.tag()};
  private static final byte[] INTEGER = {ValueKind.INTEGER.tag()};
  private static final byte[] DECIMAL = {ValueKind.DECIMAL.tag()};
  private static final byte[] FLOAT = {ValueKind.FLOAT.tag()};
  private static final byte[] BOOLEAN = {ValueKind.BOOLEAN.tag()};

  private final List<ReadRequest.Column> columns;
  private final byte[] nullText;
  private final Picker picker;
  private final RecordBatch batch;
  private final Piece piece;
  private final CharsetEncoder utf8 = UTF_8.newEncoder();
  private int row;

  RecordParser(ReadRequest request, Picker picker, RecordBatch batch, Piece piece) {
    this.columns = request.columns();
    this.nullText = request.format().nullText().getBytes(UTF_8);
    this.picker = picker;
    this.batch = batch;
    this.piece = piece;
  }

  void parse() throws IOException {
    batch.begin(piece.count());
    // One parser goes through all the records, but cannot go on after a mistake.
    while (batch.size() < piece.count()) {
      int offset = piece.start(batch.size());
      try (JsonParser parser =
          Syntax.PARSERS.createParser(piece.data(), offset, piece.size() - offset)) {
        new Pass(parser, offset).run();
      }
    }
    Texts asRead = batch.asRead();
    if (asRead != null) {
      asRead.view(piece.data());
      for (int i = 0; i < piece.count(); i++) {
        asRead.set(i, piece.start(i), piece.start(i + 1));
      }
    }
  }

  /** One parser's way through the records, up to the first that is not JSON. */
  private final class Pass implements Picker.Taker<IOException> {
    private final JsonParser parser;
    private final int offset;

    Pass(JsonParser parser, int offset) {
      this.parser = parser;
      this.offset = offset;
    }

    void run() throws IOException {
      String mistake = null;
      while (mistake == null && batch.size() < piece.count()) {
        row = batch.add(piece.line(batch.size()));
        mistake = record();
        if (mistake != null) {
          batch.fault(row, mistake);
        }
        picker.endRecord(row);
      }
    }

    private @Nullable String record() throws IOException {
      byte first = piece.data()[piece.start(row)];
      if (first != '{' && !(first == '[' && picker.root().hasElements())) {
        return "the record is not a JSON object";
      }
      try {
        visit(parser.nextToken(), picker.root(), false);
      } catch (JsonProcessingException error) {
        var where = error.getLocation() == null ? parser.currentLocation() : error.getLocation();
        return invalid(offset + (int) where.getByteOffset(), Syntax.cause(error));
      }
      int end = tokenStart() + 1;
      return end == piece.end(row) ? null : invalid(end, "more follows the object");
    }

    private String invalid(int at, String cause) {
      if (at >= piece.end(row)) {
        return "not valid JSON: the record lacks a closing quote or bracket";
      }
      int lines =
          Bytes.count(piece.data(), piece.start(row), Math.max(at, piece.start(row)), (byte) '\n');
      String place =
          lines == 0
              ? "at byte " + (at - piece.start(row) + 1) + " of the record"
              : "on line " + (piece.line(row) + lines);
      return "not valid JSON " + place + ": " + cause;
    }

    private void visit(JsonToken token, PathTree at, boolean loose) throws IOException {
      if (token.isScalarValue()) {
        picker.value(at, loose, this);
      } else if (token == JsonToken.START_OBJECT && picker.entersObject(at, loose)) {
        members(at, loose);
      } else if (token == JsonToken.START_ARRAY && picker.entersArray(at, loose)) {
        elements(at, loose);
      } else {
        parser.skipChildren();
      }
    }

    private void members(PathTree object, boolean loose) throws IOException {
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        PathTree.Match match = object.member(key);
        JsonToken token = parser.nextToken();
        if (match == null) {
          parser.skipChildren();
        } else if (token.isScalarValue()) {
          picker.value(match.tree(), loose || match.loose(), this);
        } else {
          visit(token, match.tree(), loose || match.loose());
        }
      }
    }

    private void elements(PathTree array, boolean loose) throws IOException {
      for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
        PathTree element = picker.element(array, index);
        if (element == null) {
          parser.skipChildren();
        } else {
          visit(parser.currentToken(), element, loose);
        }
      }
    }

    @Override
    public void take(int column, Texts values) throws IOException {
      JsonToken token = parser.currentToken();
      if (token == JsonToken.VALUE_STRING) {
        string(values);
      } else if (token == JsonToken.VALUE_NULL) {
        values.setNull(row);
      } else if (token == JsonToken.VALUE_NUMBER_FLOAT
          && columns.get(column).type().decimalComma()) {
        values.put(row, parser.getText().replace('.', ','));
      } else {
        int start = tokenStart();
        values.put(row, piece.data(), start, start + parser.getTextLength());
      }
      Texts tags = batch.tags(column);
      if (tags != null && !values.isNull(row)) {
        tags.put(row, tagOf(token, values));
      }
    }

    /** Most strings have no escape, and are copied as bytes. The parser still checks them. */
    private void string(Texts values) throws IOException {
      byte[] data = piece.data();
      int start = tokenStart() + 1;
      int end = Bytes.findEither(data, start, piece.size(), (byte) '"', (byte) '\\');
      if (data[end] == '"') {
        values.put(row, data, start, end);
      } else if (utf8.canEncode(parser.getText())) {
        values.put(row, parser.getText());
      } else {
        throw BadValue.because("the string has an escape for half a character");
      }
      if (nullText.length > 0 && values.holds(row, nullText)) {
        values.setNull(row);
      }
    }

    private byte[] tagOf(JsonToken token, Texts values) {
      if (token != JsonToken.VALUE_NUMBER_FLOAT) {
        return token == JsonToken.VALUE_STRING ? TEXT : token.isBoolean() ? BOOLEAN : INTEGER;
      }
      // An exponent, NaN and Infinity each have a letter.
      for (int at = values.start(row); at < values.end(row); at++) {
        if (values.data()[at] > '9') {
          return FLOAT;
        }
      }
      return DECIMAL;
    }

    private int tokenStart() {
      return offset + (int) parser.currentTokenLocation().getByteOffset();
    }
  }
}
