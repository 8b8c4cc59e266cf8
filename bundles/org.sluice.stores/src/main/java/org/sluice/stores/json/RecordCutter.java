package org.sluice.stores.json;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.path.DocumentPath;

/**
 * Cuts a file into records: the elements of an array, which an object may wrap, or else objects
 * that follow each other. What is broken outside an array is a record too, so it can be rejected.
 */
final class RecordCutter {
  /** Enough bytes for the usual end of a wrapper. */
  private static final int FIRST_LOOK = 1024;

  private final TextWindow text;
  private final Limits limits;
  private final Wrapping wrapping;
  private Place place = Place.START;
  private Survey.@Nullable Array wrapped;

  /** The wrapper up to the opening bracket of its array. */
  private byte[] head = {};

  private enum Place {
    /** Before the first value, or between arrays or wrappers. */
    START,
    AMONG_OBJECTS,
    BEFORE_ELEMENT,
    AFTER_ELEMENT
  }

  RecordCutter(String name, InputStream utf8, Limits limits, Wrapping wrapping) {
    this.text = new TextWindow(name, utf8, limits);
    this.limits = limits;
    this.wrapping = wrapping;
  }

  /** The path of the array in which the records were found, if an object wraps it. */
  Optional<DocumentPath> wrappedArray() {
    return Optional.ofNullable(wrapped).map(Survey.Array::path);
  }

  /** Whether the records are objects that follow each other, which then holds to the file's end. */
  boolean isAmongObjects() {
    return place == Place.AMONG_OBJECTS;
  }

  /** Takes the text for the rest of such a file, from a line on. */
  void resume(long line) {
    place = Place.AMONG_OBJECTS;
    text.startAt(line);
  }

  /** Fills a piece, and says whether any record was left for it. */
  boolean cut(Piece piece) throws IOException {
    piece.clear();
    try {
      boolean more = true;
      while (more && hasRoom(piece)) {
        more = step(piece);
        if (place == Place.AMONG_OBJECTS) {
          takeLines(piece);
        }
      }

    } catch (JobFailure failure) {
      // A bad record before this place is reported first; the next call fails here again.
      if (piece.count() == 0) {
        throw failure;
      }
    }
    return piece.count() > 0;
  }

  private boolean hasRoom(Piece piece) {
    return piece.count() < limits.batchRows() && piece.size() < limits.batchBytes();
  }

  /** The short way for JSON Lines. It never reads on, which keeps its compiled code small. */
  private void takeLines(Piece piece) {
    boolean more = true;
    while (more && hasRoom(piece)) {
      more = takesLine(piece);
    }
  }

  private boolean takesLine(Piece piece) {
    int end =
        text.peekInWindow() == '{'
            ? RecordEnds.ofLine(text.data(), text.start(), text.end())
            : RecordEnds.UNKNOWN;
    boolean taken = end >= 0 && !text.isPastLimit(end);
    if (taken) {
      piece.add(text.data(), text.start(), end, text.nextPlace());
      text.advance(end, 0);
    }
    return taken;
  }

  private boolean step(Piece piece) throws IOException {
    int next = text.peek();
    if (next == TextWindow.END) {
      if (place == Place.BEFORE_ELEMENT || place == Place.AFTER_ELEMENT) {
        throw text.failure("the file ends inside its array, so it has been cut short");
      }
      return false;
    }
    switch (place) {
      case START -> start(next);
      case AMONG_OBJECTS -> object(next, piece);
      case BEFORE_ELEMENT, AFTER_ELEMENT -> inArray(next, piece);
    }
    return true;
  }

  private void start(int next) throws IOException {
    if (next == '{' && entersWrapper()) {
      return;
    }
    Optional<DocumentPath> expected =
        wrapping instanceof Wrapping.Stated(DocumentPath path) ? Optional.of(path) : wrappedArray();
    if (expected.isPresent()) {
      throw text.failure(
          "an object with the array " + quoted(expected.get()) + " is expected here");
    }

    if (next == '[') {
      skip(Place.BEFORE_ELEMENT);
    } else {
      place = Place.AMONG_OBJECTS;
    }
  }

  private void object(int next, Piece piece) throws IOException {
    if (next == ',') {
      skip(place);
      return;
    }
    int end = next == '{' ? valueEnd() : RecordEnds.BROKEN;

    take(end >= 0 ? end : wreckEnd(), piece);
  }

  private void inArray(int next, Piece piece) throws IOException {
    if (next == ']') {
      leaveArray();
    } else if (place == Place.AFTER_ELEMENT) {
      if (next != ',') {
        throw text.failure("not valid JSON: a comma or the array's closing bracket is missing");
      }
      skip(Place.BEFORE_ELEMENT);
    } else {
      int end = valueEnd();
      if (end < 0) {
        throw text.failure(
            end == RecordEnds.BROKEN
                ? "not valid JSON: the record lacks a closing quote or bracket"
                : "the file ends inside this record, so it has been cut short or lacks a bracket");
      }
      take(end, piece);
      place = Place.AFTER_ELEMENT;
    }
  }

  private int valueEnd() throws IOException {
    int end;
    do {
      end = RecordEnds.ofValue(text.data(), text.start(), text.end());
    } while (end == RecordEnds.UNKNOWN && text.widen());
    return end;
  }

  private int wreckEnd() throws IOException {
    int end;
    do {
      end = RecordEnds.ofWreck(text.data(), text.start(), text.end());
    } while (end == RecordEnds.UNKNOWN && text.widen());
    end = end < 0 ? text.end() : end;
    while (Syntax.isSpace(text.data()[end - 1])) {
      end--;
    }
    return end;
  }

  private void take(int end, Piece piece) {
    if (text.isPastLimit(end)) {
      throw text.tooLong();
    }
    piece.add(text.data(), text.start(), end, text.nextPlace());
    text.advance(end);
  }

  private void skip(Place then) {
    text.advance(text.start() + 1, 0);
    place = then;
  }

  private boolean entersWrapper() throws IOException {
    Survey survey;
    List<Survey.Array> chosen;
    do {
      survey = Survey.of(text.data(), text.start(), text.end());
      chosen = wrapping.choose(survey);
    } while (chosen.isEmpty() && !survey.isComplete() && isUnfinished() && text.widen());
    if (chosen.isEmpty()) {
      return false;
    }
    requireOne(chosen);
    int first = text.start() + chosen.getFirst().offset() + 1;
    wrapped = chosen.getFirst();
    head = Arrays.copyOfRange(text.data(), text.start(), first);
    text.advance(first);
    place = Place.BEFORE_ELEMENT;
    return true;
  }

  private boolean isUnfinished() {
    return RecordEnds.ofValue(text.data(), text.start(), text.end()) == RecordEnds.UNKNOWN;
  }

  /** The rest of a wrapper must be JSON too, and hold no other records that would go unread. */
  private void leaveArray() throws IOException {
    Survey.Array read = wrapped;
    if (read == null) {
      skip(Place.START);
      return;
    }

    long ahead = FIRST_LOOK;
    Survey survey = withoutRecords(ahead);
    while (!survey.isComplete()) {
      if (ahead >= text.end() - text.start() && !text.widen()) {
        throw text.failure(
            "not valid JSON: the object around the records is malformed or cut short");
      }
      ahead *= 2;
      survey = withoutRecords(ahead);
    }

    survey.arrays().replaceAll(array -> array.offset() == read.offset() ? read : array);
    requireOne(
        Stream.concat(Stream.of(read), wrapping.choose(survey).stream()).distinct().toList());
    text.advance(text.start() + survey.length() - head.length);
    place = Place.START;
  }

  private Survey withoutRecords(long ahead) throws IOException {
    int tail = (int) Math.min(ahead, text.end() - text.start());
    byte[] whole = Arrays.copyOf(head, head.length + tail);
    System.arraycopy(text.data(), text.start(), whole, head.length, tail);
    return Survey.of(whole, 0, whole.length);
  }

  private void requireOne(List<Survey.Array> arrays) {
    if (arrays.size() > 1) {
      DocumentPath first = arrays.getFirst().path();
      throw text.failure(
          "the records could be those of "
              + quoted(first)
              + " or of "
              + quoted(arrays.get(1).path())
              + "; name the array in each path, as in JDEF="
              + quoted(first.then(Wrapping.EACH).then("name")));
    }
  }

  private static String quoted(DocumentPath path) {
    return BadValue.quote(path.toString());
  }
}
