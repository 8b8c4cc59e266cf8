package org.sluice.design.discover;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.resource.Surroundings;
import org.sluice.lang.edit.Quoting;
import org.sluice.stores.connection.Connections;

/**
 * What a quick look shows of a file or a table that a user has named.
 *
 * @param sheets those of a workbook
 * @param summary a few words on what was found
 * @param doubt why it cannot be read as it stands, though it is there
 */
public record SourceLook(
    Format format, List<String> sheets, String summary, Optional<String> doubt) {
  /**
   * Looks at the start of a source.
   *
   * @throws JobFailure if it is not there
   */
  public static SourceLook atSource(
      Address address, @Nullable Format stated, Surroundings surroundings) {
    boolean book = stated == null || stated.isSpreadsheet();
    Address plain = address instanceof Address.File ? new Address.File(address.name()) : address;
    DataSource whole = DataSource.of(Quoting.text(plain), surroundings);
    List<String> sheets = book ? whole.sheets() : List.of();
    DataSource source =
        sheets.isEmpty() ? whole : DataSource.of(Quoting.text(address), surroundings);
    try {
      SourceLayout layout = Sketch.of(source, Hints.of(stated), _ -> {}).layout();
      int count = layout.fields().size();
      String summary =
          String.format(
              Locale.ROOT,
              count == 1 ? "%s, %,d column" : "%s, %,d columns",
              layout.format().label(),
              count);
      return new SourceLook(layout.format(), sheets, summary, Optional.empty());
    } catch (JobFailure failure) {
      if (address instanceof Address.Table) {
        throw failure;
      }

      Format format = stated == null ? FormatDetection.of(source, null) : stated;
      return new SourceLook(format, sheets, "", Optional.ofNullable(failure.getMessage()));
    }
  }

  /**
   * Tells a target's format from its name or its connection. It need not exist.
   *
   * @throws JobFailure if the connection is unknown
   */
  public static SourceLook atTarget(
      Address address, @Nullable Format stated, Surroundings surroundings) {
    Format format =
        switch (address) {
          case Address.Table table ->
              FormatDetection.of(Connections.of(surroundings).resolve(table.login()));
          case Address.File file -> stated == null ? FormatDetection.byName(file.name()) : stated;
        };
    return new SourceLook(format, List.of(), format.label(), Optional.empty());
  }
}
