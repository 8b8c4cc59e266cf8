package org.sluice.lang.catalog;

/** The parts of a job, in the order in which a script has them. */
public enum Part {
  JOB("the start of the job"),
  INPUT("an /INFILE section"),
  RECORD("the /INREC section"),
  ACTION("the action"),
  OUTPUT("an /OUTFILE section");

  private final String phrase;

  Part(String phrase) {
    this.phrase = phrase;
  }

  /** The part as a message names it. */
  public String phrase() {
    return phrase;
  }
}
