package org.sluice.bench;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** What a race needs before it starts: files, or a server with data in it. */
interface Course {
  Open open(Track track) throws IOException;

  /** This course, after another that only has to be there. */
  default Course after(Course other) {
    return track -> {
      other.open(track).close();
      return open(track);
    };
  }

  /** A course during its race. */
  interface Open extends Closeable {
    /** The name of the main input file; empty if there is none. */
    String input();

    /** Variables for every contender, such as a connection. */
    default Map<String, String> environment() {
      return Map.of();
    }

    /** Undoes what the last lap did, apart from its output file. */
    default void reset() throws IOException {}

    /** Puts a result that is not a file, such as a table, into the file that is compared. */
    default void collect(Path result) throws IOException {}

    @Override
    default void close() throws IOException {}
  }
}
