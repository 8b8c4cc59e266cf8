package org.sluice.engine.store;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.read.Sample;
import org.sluice.engine.source.Location;

/**
 * What to read from one file, table or collection.
 *
 * @param format its charset and its text for NULL
 * @param query SQL to run in place of reading the table
 * @param headerLine as in {@link Input}
 * @param ordered whether a table's rows must come in the order of its primary key
 * @param sample a store may stop after this much
 * @param among null for all the records
 */
public record ReadRequest(
    Location location,
    List<Column> columns,
    TextFormat format,
    @Nullable String query,
    @Nullable Integer headerLine,
    boolean ordered,
    Limits limits,
    Sample sample,
    @Nullable Among among) {
  public ReadRequest {
    columns = List.copyOf(columns);
  }

  /**
   * A value to take from each record.
   *
   * @param field what messages call it
   * @param name its column or path, as the script spells it
   * @param position from 1, for where no name matches
   * @param type in whose spelling a typed number, date or time is handed over
   * @param secret whether its values must stay out of messages
   */
  public record Column(String field, String name, int position, ValueType type, boolean secret) {}

  /**
   * Asks a database for the records whose first columns hold one of some keys. It may give more.
   *
   * @param keys each with a value for each of those columns, spelt as ISO and plain numbers do
   */
  public record Among(List<List<String>> keys) {}
}
