package org.sluice.ui.tests;

/** A job, its layout and its data, which the editor and preview tests share. */
final class Scripts {
  static final String LAYOUT =
      """
      /FIELD=(NAME, POSITION=1, SEPARATOR=",")
      /FIELD=(CARD, POSITION=2, SEPARATOR=",")
      /FIELD=(BALANCE, POSITION=3, SEPARATOR=",", TYPE=NUMERIC)
      """;

  static final String JOB =
      """
      /INFILE=people.txt
          /SPECIFICATION=people.ddf

      /SORT
          /KEY=BALANCE

      /OUTFILE=masked.txt
          /FIELD=(WHO=toupper(NAME), POSITION=1, SEPARATOR=",")
          /FIELD=(HIDDEN=replace_chars(CARD, "*", 1, 4), POSITION=2, SEPARATOR=",")
      """;

  static final String DATA =
      """
      ada,11112222,30
      bo,33334444,4
      """;

  private Scripts() {}
}
