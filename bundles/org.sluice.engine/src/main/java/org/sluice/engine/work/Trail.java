package org.sluice.engine.work;

import java.io.Serializable;

/** What some records leave behind for those after them, such as the last value of a field. */
public interface Trail extends Serializable {
  /** What is left by the records of an earlier trail of the same name, and then by these. */
  Trail after(Trail earlier);
}
