package org.sluice.stores.browse;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.read.SharedHeader;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.Location;
import org.sluice.engine.source.Sources;
import org.sluice.stores.StoreCatalog;
import org.sluice.stores.json.JsonColumns;
import org.sluice.stores.sheet.SheetColumns;
import org.sluice.stores.xml.XmlColumns;

/** A file that no script describes. Its name tells its format, and its start its columns. */
public final class DataFile {
  private final Surroundings surroundings;
  private final String name;

  public DataFile(Path path) {
    Path folder = requireNonNull(path.toAbsolutePath().getParent());
    this.surroundings = Surroundings.of(folder, new StoreCatalog());
    this.name = String.valueOf(path.getFileName());
  }

  /** None unless it is a workbook. */
  public List<String> sheets() {
    if (!extension().matches("xlsx?")) {
      return List.of();
    }
    try (Resources resources = Listing.resources(surroundings)) {
      return SheetColumns.sheets(Location.of(bytes()), resources);
    }
  }

  /**
   * Finds the columns.
   *
   * @param sheet null for the first, and in any other kind of file
   */
  public Listing listing(@Nullable String sheet) {
    ByteSource bytes = bytes();
    return switch (extension()) {
      case "json", "jsonl", "ndjson" ->
          ofStore(StoreKind.JSON, Location.of(bytes), JsonColumns.of(bytes));
      case "xml" -> ofStore(StoreKind.XML, Location.of(bytes), XmlColumns.of(bytes));
      case "xlsx" -> ofSheet(StoreKind.XLSX, sheet);
      case "xls" -> ofSheet(StoreKind.XLS, sheet);
      case "csv", "tsv", "psv" -> ofCells(true).orElseGet(this::ofLines);
      default ->
          ofCells(false).filter(cells -> cells.page(0).faults().isEmpty()).orElseGet(this::ofLines);
    };
  }

  private Listing ofSheet(StoreKind kind, @Nullable String sheet) {
    var address =
        new Address.File(
            name, new Address.Sheet(sheet == null ? sheets().getFirst() : sheet, null, true));
    var location = new Location(address, bytes());
    try (Resources resources = Listing.resources(surroundings)) {
      return ofStore(kind, location, SheetColumns.of(location, resources));
    }
  }

  private Listing ofStore(StoreKind kind, Location location, List<String> columns) {
    return Listing.ofStore(surroundings, kind, location, columns, false);
  }

  /** Empty if no usual separator splits the lines. Without a header the columns are numbered. */
  private Optional<Listing> ofCells(boolean headed) {
    var found = new SharedHeader();
    // A job that skips a line and names no field takes the likeliest header and separator.
    ofText(Listing.input(TextFormat.CSV, null, List.of(), null, 1)).page(0, found);
    SharedHeader.Header header = found.get();
    if (header == null || header.headings().size() < (headed ? 1 : 2)) {
      return Optional.empty();
    }
    var fields = new ArrayList<Field>();
    for (String heading : header.headings()) {
      int position = fields.size() + 1;
      var place = new Source.Delimited(position, header.separator(), "\"", heading);
      fields.add(Listing.field(fields.size(), headed ? heading : "Column " + position, place));
    }
    Integer headerLine = headed ? null : Input.NO_HEADER;
    return Optional.of(
        ofText(Listing.input(TextFormat.CSV, null, fields, headerLine, headed ? 1 : 0)));
  }

  private Listing ofLines() {
    return ofText(Listing.input(TextFormat.LINES, null, List.of(), null, 0));
  }

  private Listing ofText(Input input) {
    return new Listing(surroundings, Location.of(bytes()), input, false);
  }

  private ByteSource bytes() {
    ByteSource bytes = Sources.file(name, surroundings.directory());
    if (bytes.size() == ByteSource.STREAM) {
      throw new JobFailure(name + ": a pipe or a device cannot be viewed");
    }
    return bytes;
  }

  private String extension() {
    String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    return plain.substring(plain.lastIndexOf('.') + 1);
  }
}
