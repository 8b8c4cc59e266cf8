package org.sluice.design.discover;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Span;
import org.sluice.engine.resource.Occasion;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.Location;
import org.sluice.engine.source.Sources;
import org.sluice.engine.store.Addresses;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.stores.browse.Listing;
import org.sluice.stores.browse.Scan;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.sheet.SheetColumns;

/**
 * A file, a sheet, a table or a collection that no script describes yet. It can be read any number
 * of times, and nothing stays open in between. Whatever goes wrong is a {@link JobFailure}.
 */
public final class DataSource {
  /** More than any sample takes. */
  private static final int PIPE_BYTES = 32 << 20;

  static final Span NOWHERE = new Span("", 1, 1, 0, 0);

  private final String text;
  private final Address address;
  private final Surroundings surroundings;
  private final List<Location> locations;
  private final @Nullable InputStream restOfPipe;

  private DataSource(
      String text, Address address, Surroundings surroundings, InputStream standardInput) {
    this.address = address;
    this.surroundings = surroundings;
    List<Location> found = Sources.of(address, surroundings.volumes(), standardInput);
    ByteSource first = found.getFirst().file();
    if (first == null || first.size() != ByteSource.STREAM) {
      this.text = text;
      this.locations = found;
      this.restOfPipe = null;
      return;
    }
    try {
      restOfPipe = first.opener().open();
      byte[] start = restOfPipe.readNBytes(PIPE_BYTES);
      var held = new ByteSource(first.name(), start.length, () -> new ByteArrayInputStream(start));
      this.text = text.replace(address.name(), Input.STANDARD_INPUT);
      this.locations = List.of(new Location(address, held));
    } catch (IOException e) {
      throw JobFailure.of(first.name(), "read", e);
    }
  }

  /**
   * The source that {@code /INFILE} would mean by some text. Its files must exist; a database is
   * not reached yet. Of a pipe, the start is read now and kept.
   */
  public static DataSource of(String text, Surroundings surroundings, InputStream standardInput) {
    String bare = text.matches("(?s)\".*\"") ? text.substring(1, text.length() - 1) : text;
    return new DataSource(bare, parse(bare), surroundings, standardInput);
  }

  /** For a window, in which nothing may wait for a pipe. */
  public static DataSource of(String text, Surroundings surroundings) {
    Address address = parse(text);
    for (Location location :
        Sources.of(address, surroundings.volumes(), InputStream.nullInputStream())) {
      if (location.file() != null && location.size() == ByteSource.STREAM) {
        throw new JobFailure(location.name() + ": a pipe or a device cannot be viewed");
      }
    }
    return new DataSource(text, address, surroundings, InputStream.nullInputStream());
  }

  /** What some text names, without looking for it. */
  public static Address parse(String text) {
    if (text.isBlank()) {
      throw new JobFailure("the source has no name");
    }
    try {
      if (Addresses.namesTable(text)) {
        return Addresses.table(text, NOWHERE);
      }
      return text.startsWith("'") && text.contains(";")
          ? Addresses.book(text, NOWHERE)
          : new Address.File(text.replace('\\', '/'));
    } catch (PlanException mistake) {
      throw new JobFailure(String.valueOf(mistake.getMessage()));
    }
  }

  public Address address() {
    return address;
  }

  /** What messages call it. It holds no secret. */
  public String name() {
    return address.name();
  }

  public Surroundings surroundings() {
    return surroundings;
  }

  /** The sheets of a workbook, the hidden ones last; none of any other source. */
  public List<String> sheets() {
    if (address instanceof Address.Table || !FormatDetection.of(this, null).isSpreadsheet()) {
      return List.of();
    }
    try (Resources resources = Scan.resources(surroundings, Occasion.ofGlance(), _ -> {})) {
      return SheetColumns.sheets(first(), resources);
    }
  }

  /**
   * Compiles a job whose {@code /INFILE=$SOURCE} is this source, so that no address, and no
   * password in one, is ever spelt in a script. Run it with {@link #standardInput}.
   */
  public Job compile(String script) {
    Compilation compiled =
        new JobCompiler(Mode.RUN)
            .withVariables(Map.of("SOURCE", text))
            .withDirectory(surroundings.directory())
            .compile(Path.of("source.scl"), script);
    return compiled
        .plan()
        .orElseThrow(
            () ->
                new JobFailure(
                    name()
                        + ": "
                        + compiled.diagnostics().stream()
                            .filter(Diagnostic::isError)
                            .findFirst()
                            .orElseThrow()
                            .message()));
  }

  /** What a job from {@link #compile} reads as {@code stdin}: all of a pipe, once. */
  public InputStream standardInput() {
    if (restOfPipe == null) {
      return InputStream.nullInputStream();
    }
    try {
      return new SequenceInputStream(first().bytes().opener().open(), restOfPipe);
    } catch (IOException e) {
      throw JobFailure.of(name(), "read", e);
    }
  }

  /** The plan by which a job with this layout reads the source. */
  public Input input(SourceLayout layout) {
    // The one output uses no field, so that a personal one is no leak.
    String job = "/INFILE=$SOURCE\n" + layout.text() + "/REPORT /OUTFILE=stdout /DATA=\"\"";
    return compile(job).inputs().getFirst();
  }

  /** Shows the records, as a job with this layout reads them, until the visitor has had enough. */
  public void scan(SourceLayout layout, Scan.Visitor visitor) {
    scan(input(layout), Occasion.ofRun(), visitor);
  }

  /** As a job with this input reads them, whatever that names. */
  void scan(Input input, Occasion occasion, Scan.Visitor visitor) {
    Scan.read(new Scan.Request(surroundings, input, locations, false, occasion, _ -> {}), visitor);
  }

  /**
   * The records in pages, under the source's own headings. Text without separators stays whole
   * lines.
   */
  public Listing listing() {
    SourceLayout found = Discovery.sketch(this);
    SourceLayout layout =
        found.format() == Format.FIXED
            ? new SourceLayout(
                found.conventions().withStart(null, 0), List.of(SourceField.text("Line", null, 1)))
            : found;
    return new Listing(
        new Scan.Request(
            surroundings,
            input(layout),
            locations,
            layout.format() == Format.ODBC,
            Occasion.ofRun(),
            _ -> {}),
        layout.fields().stream().map(SourceField::heading).toList());
  }

  /** Whether it is a pipe that may hold more than a scan shows. */
  public boolean isLongPipe() {
    return restOfPipe != null && first().size() == PIPE_BYTES;
  }

  /** Of several files, the first one tells the layout. */
  Location first() {
    return locations.getFirst();
  }

  Endpoint endpoint() {
    return Connections.of(surroundings).resolve(((Address.Table) address).login());
  }
}
