package org.sluice.engine.read;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.delimited.CsvShape;
import org.sluice.engine.failure.JobFailure;

/** The header of the CSV files whose lines go to an output as they are. */
public final class SharedHeader {
  private @Nullable Header first;

  /** The columns of a file's lines, and how the lines spell them. */
  public record Header(String file, List<String> headings, String separator)
      implements Serializable {}

  /** The header, unless no file had any line. */
  public synchronized @Nullable Header get() {
    return first;
  }

  /** Refuses a file whose lines would not fit under the others' header. */
  public synchronized void join(Header header) {
    if (first == null) {
      first = header;
    } else if (!CsvShape.areAlike(first.headings(), header.headings())) {
      throw new JobFailure(
          header.file()
              + ": its columns are not those of "
              + first.file()
              + ", so their lines cannot be mixed; give the output its fields");
    }
  }
}
