package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@code /OUTFILE} section.
 *
 * @param store null for lines of text
 * @param skip {@code /OUTSKIP}
 * @param collect {@code /OUTCOLLECT}, or {@link Long#MAX_VALUE}
 */
public record Output(
    Address address,
    TextFormat format,
    @Nullable StoreKind store,
    Layout layout,
    List<Filter> filters,
    Aggregation aggregation,
    long skip,
    long collect,
    Change change,
    List<Caption> headers,
    List<Caption> footers,
    @Nullable Rejects rejects,
    Span at)
    implements Serializable {
  public static final String STANDARD_OUTPUT = "stdout";

  public Output {
    filters = List.copyOf(filters);
    headers = List.copyOf(headers);
    footers = List.copyOf(footers);
  }

  /** An output of text that states only its layout and its filters. */
  public static Output ofText(
      String path, TextFormat format, Layout layout, List<Filter> filters, Span at) {
    return new Output(
        new Address.File(path),
        format,
        null,
        layout,
        filters,
        Aggregation.NONE,
        0,
        Long.MAX_VALUE,
        Change.UNSTATED,
        List.of(),
        List.of(),
        null,
        at);
  }

  /** The name of its address. */
  public String path() {
    return address.name();
  }

  public boolean append() {
    return change.mode() == Change.Mode.APPEND;
  }

  /** Whether each record that it gets is certain to be written. */
  public boolean keepsEveryRecord() {
    return filters.isEmpty()
        && aggregation.filters().isEmpty()
        && !aggregation.isSummary()
        && rejects == null
        && skip == 0
        && collect == Long.MAX_VALUE;
  }

  public Output withRejects(Rejects other) {
    return new Output(
        address,
        format,
        store,
        layout,
        filters,
        aggregation,
        skip,
        collect,
        change,
        headers,
        footers,
        other,
        at);
  }
}
