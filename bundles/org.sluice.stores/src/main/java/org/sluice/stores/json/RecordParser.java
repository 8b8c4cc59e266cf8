package org.sluice.stores.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.charset.CharsetEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordBatch;
import org.sluice.stores.path.PathTree;
import org.sluice.stores.path.Picker;

/** Puts the records of a piece into a batch. One thread uses an instance. */
final class RecordParser {
  /** A short loop is compiled once, and a long one again while it runs. */
  private static final int ROWS_PER_CALL = 16;

  private final Picker picker;
  private final RecordBatch batch;
  private final Piece piece;
  private final Scalars scalars;
  private final Skeletons skeletons;
  private final CharsetEncoder utf8 = UTF_8.newEncoder();
  private @Nullable Pass pass;

  RecordParser(ReadRequest request, Picker picker, RecordBatch batch, Piece piece) {

    this.picker = picker;
    this.batch = batch;
    this.piece = piece;
    this.scalars = new Scalars(request, piece, batch);
    this.skeletons = new Skeletons(piece, scalars);
  }

  void parse() throws IOException {
    batch.begin(piece.count());
    for (int row = 0; row < piece.count(); row += ROWS_PER_CALL) {
      parse(row, Math.min(piece.count(), row + ROWS_PER_CALL));
    }

    endPass();
    scalars.finish();

    Texts asRead = batch.asRead();
    if (asRead != null) {
      asRead.view(piece.data());
      for (int row = 0; row < piece.count(); row++) {
        asRead.set(row, piece.start(row), piece.start(row + 1));
      }
    }
  }

  private void parse(int from, int to) throws IOException {
    for (int row = from; row < to; row++) {
      batch.add(piece.place(row));
      Skeletons.Outcome outcome = skeletons.read(row);
      if (outcome != Skeletons.Outcome.READ) {
        parse(row, outcome == Skeletons.Outcome.UNKNOWN && skeletons.canLearn());
      }
    }
  }

  private void parse(int row, boolean learn) throws IOException {
    if (pass == null || pass.row != row - 1) {
      endPass();
      pass = new Pass(piece.start(row));
    }
    Map<Integer, List<Integer>> taken = learn ? new HashMap<>() : null;
    String mistake = pass.record(row, taken);
    if (mistake != null) {
      batch.fault(row, mistake);
      endPass();
    }
    picker.endRecord(row);
    if (taken != null && !batch.faults().byRow().containsKey(row)) {
      skeletons.learn(row, taken);
    }
  }

  private void endPass() throws IOException {
    if (pass != null) {
      pass.parser.close();
      pass = null;
    }
  }

  /** One parser's way through records that follow each other. It cannot go on after a mistake. */
  private final class Pass implements Picker.Taker<IOException> {
    private final JsonParser parser;
    private final int offset;
    private int row;
    private @Nullable Map<Integer, List<Integer>> taken;

    Pass(int offset) throws IOException {
      this.parser = Syntax.PARSERS.createParser(piece.data(), offset, piece.size() - offset);
      this.offset = offset;
    }

    /** Says why the record is not JSON, if it is not. The map gets what a skeleton needs. */
    @Nullable String record(int next, @Nullable Map<Integer, List<Integer>> lesson)
        throws IOException {
      row = next;
      taken = lesson;
      byte first = piece.data()[piece.start(row)];
      if (first != '{' && !(first == '[' && picker.root().hasElements())) {
        return "the record is not a JSON object"
            + (first == '/' || first == '#' ? ", and JSON has no comments" : "");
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

    @Override
    public void take(int column, Texts values) throws IOException {
      int start = tokenStart();
      scalars.doubt(column);
      if (taken != null) {
        taken.computeIfAbsent(start, _ -> new ArrayList<>()).add(column);
      }
      int end =
          parser.hasToken(JsonToken.VALUE_STRING)
              ? Syntax.endOfScalar(piece.data(), start)
              : start + parser.getTextLength();
      if (end >= 0) {
        scalars.put(column, row, start, end);
      } else if (utf8.canEncode(parser.getText())) {
        scalars.put(column, row, parser.getText());
      } else {
        throw BadValue.because("the string holds half a character");
      }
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
              : "on line " + (Batch.lineOf(piece.place(row)) + lines);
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

    private int tokenStart() {
      return offset + (int) parser.currentTokenLocation().getByteOffset();
    }
  }
}
