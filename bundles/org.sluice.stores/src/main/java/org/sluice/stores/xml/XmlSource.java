package org.sluice.stores.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordBatch;
import org.sluice.engine.store.RecordSource;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.file.ParsedBatch;
import org.sluice.stores.file.TextValues;
import org.sluice.stores.xml.PathSearch.Place;

/** One document that is being read. */
final class XmlSource implements RecordSource {
  /**
   * A field that is not in the first records is sought so far, in case it lies deeper in later
   * ones.
   */
  private static final int FAR = 4 << 20;

  private static final int MOST_LISTED = 12;

  private final ReadRequest request;
  private final String file;
  private final DocumentHead head;
  private final List<XmlPath> paths;
  private @Nullable XmlRecords records;
  private String offered = "";

  private XmlSource(ReadRequest request) {
    this.request = request;
    this.file = request.location().name();
    this.paths = request.columns().stream().map(this::pathOf).toList();

    this.head = new DocumentHead(request.location().bytes(), request.format(), request.limits());
  }

  static XmlSource open(ReadRequest request, Consumer<String> notes) {
    var source = new XmlSource(request);
    try {
      source.findRecords(notes);
      return source;
    } catch (JobFailure failure) {
      source.close();
      throw failure;
    }
  }

  @Override
  public Reader reader(RecordBatch batch) {
    if (records == null) {
      return () -> false;
    }
    if (batch.asRead() != null) {
      records.keepMarkup();
    }
    return new ParsedBatch<>(
        request.limits(), records::next, Group::size, taken -> fill(taken, batch));
  }

  @Override
  public ColumnType type(int column) {
    return new ColumnType(ValueKind.TEXT, "", "", 0, 0);
  }

  @Override
  public boolean keepsText() {
    return true;
  }

  @Override
  public List<String> remarks() {
    var remarks = new ArrayList<String>();
    if (records == null || !records.hasEnded()) {
      return remarks;
    }
    for (int i = 0; records.hasAny() && i < paths.size(); i++) {
      if (!records.hasFound(i)) {
        ReadRequest.Column column = request.columns().get(i);
        remarks.add(
            "no record has "
                + column.name()
                + ", so field "
                + column.field()
                + " is NULL throughout; "
                + offered);
      }
    }
    if (records.strangers() > 0 && paths.stream().noneMatch(XmlPath::absolute)) {
      remarks.add(
          "elements skipped as they are no records: "
              + records.strangers()
              + ", first <"
              + records.firstStranger()
              + ">");
    }
    return remarks;
  }

  @Override
  public void close() {
    head.close();
  }

  private void findRecords(Consumer<String> notes) {
    int longest = request.limits().recordBytes();
    Outline document;
    PathSearch search;
    List<Place> places;
    long seen;
    do {
      document = head.look();
      offered = offer(document);
      search = new PathSearch(file, document);
      places = search.find(paths);
      seen = places.stream().filter(Place::isSeen).count();
    } while (seen < places.size()
        && head.hasMoreWithin(seen == 0 ? longest : Math.min(FAR, longest)));
    if (head.isEmpty()) {
      return;
    }
    if (seen == 0 && !isWithoutValues(document, places)) {
      refuse();
    }
    search.notes().forEach(notes);
    Outline record = RecordChoice.among(places, file);
    if (seen == 0 && !isRecordOfNulls(record)) {
      return;
    }
    if (record.parent().repeating().isPresent()) {
      notes.accept(file + ": each " + record.path() + " is a record");
    }
    records = new XmlRecords(head.cursor(), Branch.of(places, record, file), paths.size(), longest);
  }

  /**
   * Whether the fields are missing for want of values, as when every record is NULL, or there is
   * none.
   */
  private boolean isWithoutValues(Outline document, List<Place> places) {
    Outline last = document;
    for (Outline step : places.getFirst().leaf().lineage()) {
      last = step.count() > 0 ? step : last;
    }
    Outline within = paths.getFirst().absolute() ? last : document;
    return !last.isDocument()
        && within.tree().stream()
            .filter(each -> each.count() > 0)
            .noneMatch(
                each ->
                    each.hasText() || (each.isAttribute() && each.parent().lineage().size() > 1));
  }

  /**
   * A lone empty element is more likely the wrapper of no records, unless it has a record's name.
   */
  private boolean isRecordOfNulls(Outline element) {
    return !element.parent().isDocument()
        && (element.repeats()
            || element.name().equals(XmlLayout.USUAL_RECORD_NAME)
            || paths.getFirst().absolute());
  }

  /** A fault of the document may be why nothing was found, and then is the better message. */
  private void refuse() {
    new Outline().survey(head.cursor());
    throw new JobFailure(
        file
            + ": the document has none of the fields, such as "
            + request.columns().getFirst().name()
            + "; "
            + offered);
  }

  private static String offer(Outline document) {
    List<String> values =
        document.tree().stream()
            .filter(each -> each.isAttribute() || each.hasText())
            .limit(MOST_LISTED + 1)
            .map(Outline::path)
            .toList();
    if (values.isEmpty()) {
      return "the document holds no values";
    }
    return "it has "
        + String.join(", ", values.subList(0, Math.min(values.size(), MOST_LISTED)))
        + (values.size() > MOST_LISTED ? ", ..." : "");
  }

  private XmlPath pathOf(ReadRequest.Column column) {
    try {
      return XmlPath.parse(column.name());
    } catch (IllegalArgumentException e) {
      throw new JobFailure(file + ": field " + column.field() + ": " + e.getMessage());
    }
  }

  private void fill(List<Group> taken, RecordBatch batch) {
    batch.begin(taken.size());
    Texts asRead = batch.asRead();
    for (Group record : taken) {
      int row = batch.add(record.place());
      if (asRead != null) {
        asRead.put(row, record.markup() + System.lineSeparator());
      }
      fill(record, batch, row);
    }
  }

  private void fill(Group record, RecordBatch batch, int row) {
    for (int column = 0; column < paths.size(); column++) {
      Texts values = batch.values(column);
      if (values != null) {
        put(record, column, batch, values, row);
      }
    }
  }

  private void put(Group record, int index, RecordBatch batch, Texts values, int row) {

    ReadRequest.Column column = request.columns().get(index);
    String fault = record.faultOf(index);
    String value = record.value(index);
    if (fault != null) {
      batch.fault(row, "field " + column.field() + ": " + fault);
    } else if (value != null) {
      TextValues.put(value, column.type(), request.format().nullText(), values, row);
    }
  }
}
