package org.sluice.stores.browse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.JobOptions;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.read.InputFiles;
import org.sluice.engine.read.InputRecords;
import org.sluice.engine.read.Reading;
import org.sluice.engine.read.Sample;
import org.sluice.engine.read.SharedHeader;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.resource.Occasion;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.source.Location;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.StoreInput;
import org.sluice.engine.work.Crew;
import org.sluice.stores.StoreCatalog;
import org.sluice.stores.connection.Browser;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.connection.Endpoint;

/**
 * The records of a table, a collection or a file, as a job would read them. Each page is read anew
 * from the start, so that nothing stays open, or locked, while somebody looks at it.
 */
public final class Listing {
  /** No script describes a listing. */
  static final Span NOWHERE = new Span("", 1, 1, 0, 0);

  private static final Limits LIMITS = new Limits(Page.ROWS + 1, 1 << 18, 16 << 20);
  private static final long MEMORY = 256L << 20;

  private final Surroundings surroundings;
  private final Location location;
  private final Input input;
  private final boolean ordered;

  /**
   * @param input has a field for each column, or none for whole lines
   * @param ordered whether a table has a key, whose order keeps its pages from overlapping
   */
  Listing(Surroundings surroundings, Location location, Input input, boolean ordered) {
    this.surroundings = surroundings;
    this.location = location;
    this.input = input;
    this.ordered = ordered;
  }

  /** A table or a collection, with all its columns. */
  public static Listing of(Surroundings surroundings, Address.Login login, Browser.Table table) {
    Endpoint endpoint = Connections.of(surroundings).resolve(login);
    List<Browser.Column> columns;
    try (Browser browser = StoreCatalog.browse(endpoint)) {
      columns = browser.columns(table);
    }
    return ofStore(
        surroundings,
        endpoint.kind(),
        new Location(new Address.Table(table.address(), login), null),
        columns.stream().map(Browser.Column::name).toList(),
        columns.stream().anyMatch(Browser.Column::key));
  }

  static Listing ofStore(
      Surroundings surroundings,
      StoreKind kind,
      Location location,
      List<String> names,
      boolean ordered) {
    var fields = new ArrayList<Field>();
    for (String name : names) {
      // A sheet's column is "Label=C".
      String heading = kind.isSpreadsheet() ? name.replaceFirst("(?<=.)=[A-Z]+$", "") : name;
      fields.add(field(fields.size(), heading, new Source.Named(name, fields.size() + 1)));
    }
    return new Listing(
        surroundings, location, input(TextFormat.LINES, kind, fields, null, 0), ordered);
  }

  static Field field(int index, String heading, Source source) {
    return new Field(index, heading, ValueType.TEXT, source, false, NOWHERE);
  }

  static Input input(
      TextFormat format,
      @Nullable StoreKind kind,
      List<Field> fields,
      @Nullable Integer headerLine,
      long skip) {
    return new Input(
        List.of(),
        "",
        format,
        kind,
        null,
        fields,
        List.of(),
        headerLine,
        skip,
        0,
        Long.MAX_VALUE,
        null,
        NOWHERE);
  }

  /** What a store needs in order to read outside any job. */
  static Resources resources(Surroundings surroundings) {
    return new Resources(
        surroundings,
        new JobOptions("", "", null, List.of(), null, null, 0, true),
        Occasion.ofRun(),
        new Memory(MEMORY),
        Path.of(System.getProperty("java.io.tmpdir")),
        _ -> {});
  }

  /**
   * The page of an index from 0, which is empty past the end.
   *
   * @throws JobFailure if the records cannot be read
   */
  public Page page(int index) {
    return page(index, new SharedHeader());
  }

  Page page(int index, SharedHeader header) {
    var draft = new PageDraft(index, location.name(), input);
    if (input.store() != null && input.fields().isEmpty()) {
      return draft.page();
    }
    var sample = new Sample((index + 1L) * Page.ROWS + 1, Long.MAX_VALUE);
    var reading =
        new Reading(new Crew(1), LIMITS, Sample.EVERYTHING, header, Set.of(UTF_8), _ -> {});
    try (Resources resources = resources(surroundings);
        InputRecords records = open(resources, reading, sample)) {
      reading.crew().run(_ -> draft.filledFrom(records));
    } catch (PlanException refusal) {
      throw new JobFailure(location.name() + ": " + refusal.getMessage());
    }
    return draft.page();
  }

  private InputRecords open(Resources resources, Reading reading, Sample sample) {
    StoreKind kind = input.store();
    if (kind == null) {
      return new InputFiles(input, List.of(location.bytes()), 0, reading);
    }
    var columns = new ArrayList<ReadRequest.Column>();
    for (Field field : input.fields()) {
      var named = (Source.Named) field.source();
      columns.add(
          new ReadRequest.Column(
              field.name(), named.name(), named.position(), field.type(), false));
    }
    var request =
        new ReadRequest(
            location, columns, input.format(), null, null, ordered, LIMITS, sample, null);
    return new StoreInput(
        input, List.of(location), 0, reading, _ -> resources.store(kind).read(request));
  }
}
