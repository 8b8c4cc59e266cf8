package org.sluice.stores.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.read.Sample;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.OpenText;
import org.sluice.stores.path.DocumentPath;
import org.sluice.stores.path.Inventory;
import org.sluice.stores.path.PathCensus;

/** Finds out which values a file of unknown layout has. */
public final class JsonColumns {
  private static final Limits LIMITS = Limits.outsideRun(1000, 1 << 20);

  private JsonColumns() {}

  /** The paths in so many records, as {@code JDEF} takes them. */
  public static Inventory of(ByteSource file, TextFormat format, Sample extent) {
    try (InputStream text = OpenText.of(file, format).utf8()) {
      var cutter = new RecordCutter(file.name(), text, LIMITS, JsonColumns::widestArray);
      var piece = new Piece();
      var paths = new PathCensus();
      Optional<String> mistake = Optional.empty();
      long records = 0;
      long bytes = 0;
      while (!extent.isFull(records, bytes) && cutter.cut(piece)) {
        for (int i = 0; i < piece.count(); i++) {
          Optional<String> found = add(piece, i, paths);
          mistake = mistake.or(() -> found);
          bytes += piece.end(i) - piece.start(i);
        }
        records += piece.count();
      }
      if (records > 0 && paths.values().isEmpty()) {
        throw new JobFailure(
            file.name()
                + ": no JSON object with a value is at the start of the file"
                + mistake.map(cause -> ": " + cause).orElse(""));
      }
      String start = cutter.wrappedArray().map(array -> array.then(Wrapping.EACH) + ".").orElse("");
      return paths.inventory(start, !extent.isFull(records, bytes));

    } catch (IOException e) {
      throw JobFailure.of(file.name(), "read", e);
    }
  }

  private static List<Survey.Array> widestArray(Survey survey) {
    return survey.arrays().stream()
        .filter(array -> !array.keys().isEmpty() && !survey.isFollowed())
        .max(Comparator.comparingInt(array -> array.keys().size()))
        .stream()
        .toList();
  }

  /**
   * Says why the record is not JSON, if it is not. Reading the file reports that with its place.
   */
  private static Optional<String> add(Piece piece, int record, PathCensus paths)
      throws IOException {
    int start = piece.start(record);
    try (JsonParser parser =
        Syntax.PARSERS.createParser(piece.data(), start, piece.end(record) - start)) {
      JsonToken first = parser.nextToken();
      if (first != null && first.isStructStart()) {
        add(parser, DocumentPath.ROOT, paths);
      }
      return Optional.empty();
    } catch (JsonProcessingException error) {
      return Optional.of(Syntax.cause(error));
    }
  }

  private static void add(JsonParser parser, DocumentPath path, PathCensus paths)
      throws IOException {
    if (parser.currentToken().isScalarValue()) {
      paths.addValue(path, parser.hasToken(JsonToken.VALUE_NULL));
      return;
    }
    paths.addContainer(path);
    boolean array = parser.isExpectedStartArrayToken();
    for (int index = 0; !parser.nextValue().isStructEnd(); index++) {
      if (array && path.length() > 0 && index >= PathCensus.MOST_ELEMENTS) {
        paths.addLongArray(path);
        parser.skipChildren();
      } else {
        add(parser, path.then(array ? Integer.toString(index) : parser.currentName()), paths);
      }
    }
  }
}
