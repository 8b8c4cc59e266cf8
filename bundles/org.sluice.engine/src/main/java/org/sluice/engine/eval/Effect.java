package org.sluice.engine.eval;

/** What a call does to the value that it is given first, as far as protection goes. */
public enum Effect {
  /** It is no protection function. */
  GENERAL,

  /** Hides it for good. */
  HIDES,

  /** Hides it from whoever lacks the job's seed. */
  VARIES,

  /** Hides it for good, behind a result that tells values apart only if it is kept whole. */
  IDENTIFIES,

  /** Hides it until it is decrypted. */
  ENCRYPTS,

  /** Like {@link #ENCRYPTS}; the result may look like a number or a date, but is neither. */
  ENCRYPTS_AS_TEXT,

  DECRYPTS,

  /** Anyone can test a guess of the value. */
  HASHES_WITHOUT_KEY,

  /** It is a protection function, but its arguments leave every value as it is. */
  PRESERVES;

  public boolean isProtection() {
    return this != GENERAL;
  }
}
