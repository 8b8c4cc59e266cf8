package org.sluice.stores.json;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.source.Excerpt;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordBatch;
import org.sluice.engine.store.RecordSource;
import org.sluice.stores.path.DocumentPath;
import org.sluice.stores.path.PathTree;
import org.sluice.stores.path.Picker;
import org.sluice.stores.path.Sightings;

/** One open JSON file. */
final class JsonSource implements RecordSource {
  private final ReadRequest request;
  private final String name;
  private final List<DocumentPath> paths;
  private final boolean stated;
  private final InputStream text;
  private final RecordCutter cutter;
  private final Sightings sightings;

  JsonSource(ReadRequest request, Consumer<String> notes) {
    this.request = request;
    this.name = request.location().name();
    List<DocumentPath> whole =
        request.columns().stream().map(column -> DocumentPath.parse(column.name())).toList();
    DocumentPath each = recordsOf(whole);
    this.paths = whole.stream().map(path -> path.slice(each.length(), path.length())).toList();
    this.stated = each.length() > 1;
    Wrapping wrapping =
        stated
            ? new Wrapping.Stated(each.slice(0, each.length() - 1))
            : new Wrapping.ByFields(PathTree.of(paths));
    try {
      this.text = request.location().text(request.format()).utf8();
    } catch (IOException e) {
      throw JobFailure.of(name, "read", e);
    }
    this.cutter = new RecordCutter(name, text, request.limits(), wrapping);
    Excerpt excerpt = request.location().excerpt();
    if (excerpt != null && !excerpt.stretch().isFirst()) {
      cutter.resume(excerpt.firstLine());
    }
    this.sightings = new Sightings(request, "JDEF", notes);
  }

  @Override
  public Reader reader(RecordBatch batch) {
    var piece = new Piece();
    var picker = new Picker(request.columns(), paths, batch);
    var parser = new RecordParser(request, picker, batch, piece);
    return new Reader() {
      @Override
      public boolean take() {
        return cut(piece);
      }

      @Override
      public void fill() {
        try {
          parser.parse();
          sightings.parsed(picker, batch);
        } catch (IOException e) {
          throw JobFailure.of(name, "read", e);
        }
      }
    };
  }

  @Override
  public boolean hasLines() {
    return cutter.isAmongObjects();
  }

  @Override
  public boolean keepsText() {
    return true;
  }

  @Override
  public List<String> remarks() {
    return cutter.wrappedArray().filter(_ -> !stated).stream()
        .map(array -> "the records are those of the array " + BadValue.quote(array.toString()))
        .toList();
  }

  @Override
  public void close() {
    try {
      text.close();
    } catch (IOException _) {
      // Nothing is lost with a file that was only read.
    }
    sightings.close(false);
  }

  private boolean cut(Piece piece) {
    try {
      if (cutter.cut(piece)) {
        sightings.taken();
        return true;
      }
    } catch (IOException e) {
      throw JobFailure.of(name, "read", e);
    }
    sightings.close(true);
    return false;
  }

  /** The start of every path up to its {@link Wrapping#EACH}; no steps if none has one. */
  private DocumentPath recordsOf(List<DocumentPath> whole) {
    List<DocumentPath> starts = whole.stream().map(Wrapping::start).distinct().toList();
    if (starts.size() > 1) {
      throw new JobFailure(
          name + ": if one path leads through an array with *, all must lead through that array");
    }
    return starts.isEmpty() ? DocumentPath.ROOT : starts.getFirst();
  }
}
