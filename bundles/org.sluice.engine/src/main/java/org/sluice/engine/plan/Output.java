package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@code /OUTFILE} section.
 *
 * @param path with {@code /} between folders, or {@link #STANDARD_OUTPUT}
 * @param skip {@code /OUTSKIP}
 * @param collect {@code /OUTCOLLECT}, or {@link Long#MAX_VALUE}
 */
public record Output(
    String path,
    TextFormat format,
    Layout layout,
    List<Filter> filters,
    long skip,
    long collect,
    boolean append,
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

  public Output withRejects(Rejects other) {
    return new Output(
        path, format, layout, filters, skip, collect, append, headers, footers, other, at);
  }
}
