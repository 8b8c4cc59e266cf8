package org.sluice.engine.sink;

import java.io.IOException;

/** What goes before a run's records, which depends on what the file already holds. */
@FunctionalInterface
public interface Opening {
  /** Enough bytes to hold a line end in any charset. */
  int TAIL = 4;

  Opening NONE = _ -> new byte[0];

  /** The tail is the file's last bytes; none for an empty one. */
  byte[] after(byte[] tail) throws IOException;
}
