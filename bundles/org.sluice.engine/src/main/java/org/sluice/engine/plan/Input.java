package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@code /INFILE} section.
 *
 * @param paths with {@code /} between folders; may hold {@code *} and {@code ?}, or be {@link
 *     #STANDARD_INPUT}
 * @param fields stored and derived, in script order
 * @param headerLine {@code /HEADER}: a line from 1, {@link #NO_HEADER}, or null when not stated
 * @param skip {@code /INSKIP}, for each file
 * @param skipLast {@code /INSKIP_LAST}, for each file
 * @param collect {@code /INCOLLECT}, or {@link Long#MAX_VALUE}
 */
public record Input(
    List<String> paths,
    String alias,
    TextFormat format,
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
    paths = List.copyOf(paths);
    fields = List.copyOf(fields);
    filters = List.copyOf(filters);
  }

  public Input withRejects(Rejects other) {
    return new Input(
        paths, alias, format, fields, filters, headerLine, skip, skipLast, collect, other, at);
  }
}
