package org.sluice.spark.shuffle;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import org.sluice.engine.join.Role;
import org.sluice.engine.sort.Part;
import org.sluice.engine.work.Blob;

/**
 * Where a range starts. Entries are ordered by their keys and then by their pieces, so those of one
 * key can spread over several ranges in their input order.
 *
 * @param amongLefts whether it lies among a join's left entries of one key, so that its range needs
 *     that key's right entries too
 */
record Bound(Blob key, int piece, boolean amongLefts) implements Serializable {
  static final Comparator<Bound> ORDER =
      Comparator.comparing(Bound::key).thenComparingInt(Bound::piece);

  /** The index of the first of a piece's sorted entries that is not before this bound. */
  int findIn(Part part, int ofPiece) {
    byte[] bytes = key.bytes();
    int low = 0;
    int high = part.count();
    while (low < high) {
      int middle = (low + high) >>> 1;
      int order =
          Arrays.compareUnsigned(
              part.data(), part.keyStart(middle), part.keyEnd(middle), bytes, 0, bytes.length);
      if (order < 0 || (order == 0 && ofPiece < piece)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The byte that ends a join's key, and tells an entry's role. */
  byte mark() {
    return key.bytes()[key.bytes().length - 1];
  }

  /** Before all of this key of a join's entries that have a role. */
  Bound before(Role role) {
    byte[] bytes = key.bytes().clone();
    bytes[bytes.length - 1] = role.mark();
    return new Bound(new Blob(bytes), 0, false);
  }
}
