package org.sluice.stores.xml;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The values in one record's element, or in one element around records, which all of those share.
 */
final class Group {
  /** What an object and its references take. */
  private static final int OVERHEAD = 48;

  private final Branch branch;
  private final @Nullable Group around;
  private final int line;
  private final @Nullable String[] values;
  private final boolean[] found;
  private @Nullable String @Nullable [] faults;
  private int awaited;
  private long size;
  private long place;
  private boolean hasRecords;
  private String markup = "";

  Group(Branch branch, @Nullable Group around, int line, int columns) {
    this.branch = branch;
    this.around = around;
    this.line = line;
    this.values = new String[columns];
    this.found = new boolean[columns];
    this.awaited = branch.ownedColumns();
    this.size = 2L * OVERHEAD + (long) Long.BYTES * columns;
  }

  Branch branch() {
    return branch;
  }

  Group around() {
    return requireNonNull(around);
  }

  int line() {
    return line;
  }

  /** About so many bytes of memory. */
  long size() {
    return size;
  }

  /** Takes a column's value, and says whether it is the first. */
  boolean put(int column, @Nullable String value) {
    if (found[column]) {
      return false;
    }
    found[column] = true;
    values[column] = value;
    awaited--;
    size += value == null ? 0 : OVERHEAD + value.length();
    return true;
  }

  void fault(int column, String cause) {
    if (faults == null) {
      faults = new String[values.length];
    }
    faults[column] = cause;
  }

  /** After the start tag, an attribute that has not been found will not be. */
  void awaitAtMost(int columns) {
    awaited = Math.min(awaited, columns);
  }

  void close() {
    awaited = 0;
  }

  /** Whether no more values can come for it, also from the elements around it. */
  boolean isComplete() {
    return awaited <= 0 && (around == null || around.isComplete());
  }

  /** Whether it has values that no record within it carries. The root's describe the document. */
  boolean isUnclaimed() {
    return !hasRecords && branch.ownedColumns() > 0 && around().around != null;
  }

  void becomeRecord(long itsPlace, String itsMarkup) {
    place = itsPlace;
    markup = itsMarkup;
    size += itsMarkup.length();
    for (Group each = around; each != null; each = each.around) {
      each.hasRecords = true;
    }
  }

  long place() {
    return place;
  }

  /** Empty unless it was asked for. */
  String markup() {
    return markup;
  }

  @Nullable String value(int column) {
    return found[column] || around == null ? values[column] : around.value(column);
  }

  @Nullable String faultOf(int column) {
    if (found[column] || around == null) {
      return faults == null ? null : faults[column];
    }
    return around.faultOf(column);
  }
}
