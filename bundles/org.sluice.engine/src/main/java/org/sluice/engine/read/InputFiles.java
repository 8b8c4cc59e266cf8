package org.sluice.engine.read;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.delimited.CsvShape;
import org.sluice.engine.delimited.Dialect;
import org.sluice.engine.delimited.HeaderRules;
import org.sluice.engine.delimited.HeaderSearch;
import org.sluice.engine.delimited.PlainTextCheck;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Source;
import org.sluice.engine.source.Excerpt;
import org.sluice.engine.source.Location;
import org.sluice.engine.source.OpenText;

/** The files of one input section, which its threads take chunks from in turn. */
public final class InputFiles implements InputRecords {
  /** After the lines that may hold the header, these show what the data looks like. */
  private static final int DATA_LINES = 44;

  private static final Source.Delimited PLAIN_CSV = new Source.Delimited(1, ",", "\"", "");

  private final Input input;
  private final StoredFields fields;
  private final List<Location> sources;
  private final int firstIndex;
  private final Reading reading;
  private final Seams seams;
  private final Set<Oddity> oddities = EnumSet.noneOf(Oddity.class);

  private volatile @Nullable String misfit;
  private boolean cutShort;
  private int opened;
  private volatile @Nullable Chunker chunker;
  private @Nullable InputFile file;
  private long sampledLines;
  private long sampledBytes;

  /** The first index is that of the first source, among the files of the run. */
  public InputFiles(Input input, List<Location> sources, int firstIndex, Reading reading) {
    this.input = input;
    this.fields = StoredFields.of(input);
    this.sources = sources;
    this.firstIndex = firstIndex;
    this.reading = reading;
    this.seams =
        new Seams(
            Location.skipsOf(input, sources),
            input.format().csv() || StoredFields.isFramed(fields.main()),
            reading);
  }

  /** The remarks of several readings in a row, as one reading of all their text would have them. */
  public static List<String> asOfOneReading(List<String> remarks) {
    List<String> odd = Stream.of(Oddity.values()).map(Oddity::remark).toList();
    return Stream.concat(
            remarks.stream().filter(remark -> !odd.contains(remark)).limit(1),
            odd.stream().filter(remarks::contains))
        .toList();
  }

  @Override
  public BatchReader reader(Batch batch) {
    return new RecordReader(this, batch);
  }

  @Override
  public boolean hasMore() {
    return chunker != null || opened < sources.size();
  }

  @Override
  public boolean wasCutShort() {
    return cutShort;
  }

  @Override
  public long skipped() {
    return seams.skipped();
  }

  @Override
  public synchronized List<String> remarks() {
    return Stream.concat(Stream.ofNullable(misfit), oddities.stream().map(Oddity::remark)).toList();
  }

  @Override
  public void close() {
    Chunker open = chunker;
    chunker = null;
    try {
      if (open != null) {
        open.close();
      }
    } catch (IOException _) {
      // All that was wanted has been read.
    }
  }

  Input input() {
    return input;
  }

  StoredFields fields() {
    return fields;
  }

  Seams seams() {
    return seams;
  }

  Reading reading() {
    return reading;
  }

  synchronized void note(Set<Oddity> found) {
    oddities.addAll(found);
    Excerpt excerpt = sources.getFirst().excerpt();
    if (excerpt != null && !excerpt.stretch().isLast()) {
      oddities.remove(Oddity.TOTALS_ROW);
    }
  }

  /** Fills the chunk and returns its file, or null at the end. One thread at a time calls this. */
  @Nullable InputFile next(Chunk chunk) {
    cutShort = hasMore() && reading.sample().isFull(sampledLines, sampledBytes);
    if (!hasMore() || cutShort) {
      return null;
    }
    try {
      if (chunker == null) {
        file = open(sources.get(opened++));
      }
      requireNonNull(chunker).next(chunk);
    } catch (IOException e) {
      throw JobFailure.of(sources.get(opened - 1).name(), "read", e);
    }
    sampledLines += chunk.lines;
    sampledBytes += chunk.end;
    if (chunk.last) {
      close();
    }
    return file;
  }

  /** An excerpt further on is read by what the start of its file tells. */
  private InputFile open(Location source) throws IOException {
    if (source.excerpt() == null || source.excerpt().stretch().isFirst()) {
      return open(source, source.text(input.format()), reading.notes());
    }
    InputFile start = open(source, OpenText.of(source.bytes(), input.format()), _ -> {});
    close();
    chunkerOf(source, source.text(input.format())).resume(start.lineEnd(), source.firstLine());
    return start.withoutSkip();
  }

  private Chunker chunkerOf(Location source, OpenText text) {
    int length = input.format().recordLength();
    var lines =
        new Chunker(
            source.name(), length > 0 ? text.bytes() : text.utf8(), length, reading.limits());
    chunker = lines;
    return lines;
  }

  private InputFile open(Location source, OpenText text, Consumer<String> notes)
      throws IOException {
    int index = firstIndex + opened - 1;
    int length = input.format().recordLength();
    Chunker lines = chunkerOf(source, text);
    if (length > 0) {
      return new InputFile(
          index, source.name(), text.charset(), (byte) '\n', null, null, input.skip());
    }
    int headerLine = requireNonNullElse(input.headerLine(), HeaderRules.LINES);
    int neededLines = Math.max(1, requireNonNullElse(input.headerLine(), 1));
    List<Source.Delimited> places = StoredFields.places(fields.main());
    if (input.format().csv()) {
      Chunk head =
          lines.peek(
              neededLines, (int) Math.min(Integer.MAX_VALUE, (long) headerLine + DATA_LINES));
      Dialect declared =
          Dialect.of(List.of(places.isEmpty() ? PLAIN_CSV : places.getFirst()), lines.lineEnd());
      var search = new HeaderSearch(source.name(), input, notes);
      CsvShape csv = search.find(head.data, head.end, declared);
      if (misfit == null) {
        misfit = search.misfit(head.data, head.end, csv).orElse(null);
      }
      lines.drop(csv.dataStart(), csv.linesBefore());
      return new InputFile(
          index,
          source.name(),
          text.charset(),
          lines.lineEnd(),
          csv.dialect(),
          csv,
          skipAfter(csv.hasHeader()));
    }
    Chunk head = lines.peek(neededLines, Math.max(headerLine, 1));
    Dialect dialect = places.isEmpty() ? null : Dialect.of(places, lines.lineEnd());
    boolean header = input.headerLine() != null && headerLine != Input.NO_HEADER;
    if (header) {
      lines.drop(head.end, headerLine);
    } else if (dialect != null && input.headerLine() == null) {
      new PlainTextCheck(source.name(), places, input.skip(), notes)
          .check(head.data, head.end, dialect);
    }
    return new InputFile(
        index, source.name(), text.charset(), lines.lineEnd(), dialect, null, skipAfter(header));
  }

  /** A header counts as the first of the records that {@code /INSKIP} drops. */
  private long skipAfter(boolean header) {
    return Math.max(0, input.skip() - (header ? 1 : 0));
  }
}
