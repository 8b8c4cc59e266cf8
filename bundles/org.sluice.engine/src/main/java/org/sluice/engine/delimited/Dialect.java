package org.sluice.engine.delimited;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.plan.Source;

/**
 * How a file's records and cells are told apart.
 *
 * @param frames for each position from 0, its frame or nothing; the last goes for all later ones
 * @param spaced whether a blank may follow the separator as part of it
 */
public record Dialect(String separator, List<String> frames, boolean spaced, byte lineEnd) {
  /** The separators that people's files have. */
  static final List<String> USUAL_SEPARATORS = List.of(",", ";", "\t", "|");

  public Dialect {
    frames = List.copyOf(frames);
  }

  /** The dialect of fields that share a separator. An undeclared position has the first frame. */
  public static Dialect of(List<Source.Delimited> fields, byte lineEnd) {
    String usual = "";
    int positions = 0;
    for (Source.Delimited field : fields) {
      usual = usual.isEmpty() ? field.frame() : usual;
      positions = Math.max(positions, field.position());
    }
    var frames = new ArrayList<>(Collections.nCopies(usual.isEmpty() ? 1 : positions + 1, usual));
    if (!usual.isEmpty()) {
      fields.forEach(field -> frames.set(field.position() - 1, field.frame()));
    }
    return new Dialect(fields.getFirst().separator(), frames, false, lineEnd);
  }

  public boolean isFramed() {
    return !frames.getLast().isEmpty();
  }

  /** A clause that names the usual separator that a line has instead of this one, or nothing. */
  public String otherSeparatorIn(byte[] data, int from, int to) {
    String likeliest = "";
    int most = 0;
    for (String other : USUAL_SEPARATORS) {
      int count = Bytes.count(data, from, to, (byte) other.charAt(0));
      if (count > most && !other.equals(separator)) {
        likeliest = "; it seems to have " + BadValue.quote(other);
        most = count;
      }
    }
    return likeliest;
  }

  Dialect with(String otherSeparator, boolean withBlank) {
    return new Dialect(otherSeparator, frames, withBlank, lineEnd);
  }
}
