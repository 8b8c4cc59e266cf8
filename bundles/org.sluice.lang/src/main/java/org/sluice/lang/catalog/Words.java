package org.sluice.lang.catalog;

import java.util.Map;

/** The small vocabularies: words that mean something in one place, and are names anywhere else. */
public final class Words {
  public static final Vocabulary<Word> COMPARISONS =
      Word.vocabulary(
          new Word("EQ", "Is equal to."),
          new Word("NE", "Is not equal to."),
          new Word("GT", "Is greater than."),
          new Word("GE", "Is greater than or equal to."),
          new Word("LT", "Is less than."),
          new Word("LE", "Is less than or equal to."),
          new Word("CT", "Contains."),
          new Word("NC", "Does not contain."));

  /** What may follow a value or a test. */
  public static final Vocabulary<Word> CONNECTIVES =
      Word.vocabulary(
          new Word("AND", "Holds if both sides do. Binds tighter than OR."),
          new Word("OR", "Holds if either side does."),
          new Word("THEN", "The value when the condition after IF holds."),
          new Word("ELSE", "The value when no condition before it holds."));

  /** What may come before a value or a test. */
  public static final Vocabulary<Word> PREFIXES =
      Word.vocabulary(
          new Word("IF", "Chooses a value: IF condition THEN value ELSE value."),
          new Word("NOT", "Holds if the test after it does not."));

  public static final Vocabulary<Word> CLAUSES =
      Word.vocabulary(
          new Word("WHERE", "The condition that a record must meet."),
          new Word("FROM", "The field or expression to aggregate."),
          new Word("BREAK", "Ends a group when this condition holds."),
          new Word("RUNNING", "Gives the value so far, or over the last n records, on each line."));

  public static final Vocabulary<Word> JOIN_OPTIONS =
      Word.vocabulary(
          new Word("INNER", "Keeps the pairs that match."),
          new Word("LEFT_OUTER", "Also keeps left records without a match."),
          new Word("RIGHT_OUTER", "Also keeps right records without a match."),
          new Word("FULL_OUTER", "Also keeps the records of either side without a match."),
          new Word("ONLY", "Keeps just the records without a match."),
          new Word("NOT_SORTED", "Changes nothing, as no input needs to be sorted."),
          new Word("UNORDERED", "Pairs each left record with each right one."));

  public static final Vocabulary<Word> SET_OPTIONS =
      Word.vocabulary(
          new Word("DEFAULT", "The value when no entry matches."),
          new Word("SELECT", "Which of the matching entries to draw."),
          new Word("SEARCH", "Takes the nearest entry so related to the last key."),
          new Word("ORDER", "Changes nothing, as no set needs to be sorted."),
          new Word("LOOKUP", "A table's key columns, then the column of the value."));

  public static final Vocabulary<Word> SELECTIONS =
      Word.vocabulary(
          new Word("ANY", "A random entry."),
          new Word("ALL", "The entries in order, over and over."),
          new Word("ONCE", "The entries in order, then NULL."),
          new Word("SUFFIX", "The entries in order, numbered from the second pass on."),
          new Word("FIRST", "The first entry."),
          new Word("LAST", "The last entry."),
          new Word("ROW", "One column of a random entry that the record's ROW fields share."),
          new Word("PERMUTE", "Every combination with the section's other PERMUTE fields."));

  public static final Vocabulary<Word> CAPTION_ARGUMENTS =
      Word.vocabulary(
          new Word("USER", "The name of the user who runs the job."),
          new Word("ISO_DATE", "The day of the run, year first."),
          new Word("ISO_TIMESTAMP", "The day and time of the run, year first."),
          new Word("AMERICAN_DATE", "The day of the run, month first."),
          new Word("AMERICAN_TIMESTAMP", "The day and time of the run, month first."));

  /** Operators of other languages, with what to write instead. */
  public static final Map<String, String> FOREIGN_OPERATORS =
      Map.of("<>", "NE", "^=", "NE", "~=", "NE", "=>", "GE", "=<", "LE", "&&", "AND", "||", "OR");

  public static final Word SEQUENCER =
      new Word("SEQUENCER", "The record's number in this section, from 1.");

  private Words() {}

  /** Whether a word can stand between two operands. */
  public static boolean isInfix(String word) {
    return COMPARISONS.has(word) || CONNECTIVES.has(word) || CLAUSES.has(word);
  }

  /** Whether a word can stand before an operand. */
  public static boolean isOperator(String word) {
    return isInfix(word) || PREFIXES.has(word);
  }
}
