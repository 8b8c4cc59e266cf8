package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@code /INFILE} section.
 *
 * @param store null for lines of text
 * @param query {@code /QUERY}
 * @param fields stored and derived, in script order
 * @param headerLine {@code /HEADER}: a line from 1, {@link #NO_HEADER}, or null when not stated
 * @param skip {@code /INSKIP}, for each file
 * @param skipLast {@code /INSKIP_LAST}, for each file
 * @param collect {@code /INCOLLECT}, or {@link Long#MAX_VALUE}
 */
public record Input(
    List<Address> addresses,
    String alias,
    TextFormat format,
    @Nullable StoreKind store,
    @Nullable String query,
    List<Field> fields,
    List<Filter> filters,
    @Nullable Integer headerLine,
    long skip,
    long skipLast,
    long collect,
    @Nullable Rejects rejects,
    Span at)
    implements Serializable {
  public static final String STANDARD_INPUT = "stdin";
  public static final int NO_HEADER = 0;

  public Input {
    addresses = List.copyOf(addresses);
    fields = List.copyOf(fields);
    filters = List.copyOf(filters);
  }

  /** The names of its addresses. */
  public List<String> paths() {
    return addresses.stream().map(Address::name).toList();
  }

  /** The fields that are in the records, as opposed to those computed from them. */
  public List<Field> stored() {
    return fields.stream().filter(Field::isStored).toList();
  }

  /** Whether each record of its sources is certain to go on. */
  public boolean keepsEveryRecord() {
    return query == null
        && filters.isEmpty()
        && rejects == null
        && skip == 0
        && skipLast == 0
        && collect == Long.MAX_VALUE;
  }

  public Input withFields(List<Field> others) {
    return with(others, filters, collect, rejects);
  }

  public Input withRejects(Rejects other) {
    return with(fields, filters, collect, other);
  }

  public Input withSkips(long first, long last) {
    return new Input(
        addresses,
        alias,
        format,
        store,
        query,
        fields,
        filters,
        headerLine,
        first,
        last,
        collect,
        rejects,
        at);
  }

  /** This input's first records, unfiltered. */
  public Input first(long records) {
    return with(fields, List.of(), records, null);
  }

  private Input with(
      List<Field> newFields,
      List<Filter> newFilters,
      long newCollect,
      @Nullable Rejects newRejects) {
    return new Input(
        addresses,
        alias,
        format,
        store,
        query,
        newFields,
        newFilters,
        headerLine,
        skip,
        skipLast,
        newCollect,
        newRejects,
        at);
  }
}
