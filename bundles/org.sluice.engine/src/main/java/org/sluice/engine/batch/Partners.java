package org.sluice.engine.batch;

/**
 * The right records of a join's pairs. A row's own origin is that of its left record, if it has
 * one.
 */
public interface Partners {
  /** The origin of the partner of a row that is just one record. */
  long ALONE = -1;

  /** Those of a batch that no join has made. */
  Partners NONE =
      new Partners() {
        @Override
        public long origin(int row) {
          return ALONE;
        }

        @Override
        public byte[] asRead(int row) {
          return new byte[0];
        }
      };

  long origin(int row);

  /** It is there only if the rows' own {@link Columns#AS_READ} has been asked for. */
  byte[] asRead(int row);
}
