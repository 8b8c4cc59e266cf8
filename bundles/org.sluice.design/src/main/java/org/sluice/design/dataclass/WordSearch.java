package org.sluice.design.dataclass;

import static org.sluice.design.dataclass.StandardClass.PERSON_NAME;
import static org.sluice.design.dataclass.StandardClass.SECRET;
import static org.sluice.design.dataclass.StandardClass.STREET_ADDRESS;

import org.sluice.engine.batch.Bytes;

/** Finds names, street addresses and keys in text, by the words of the {@link Lexicon}. */
final class WordSearch {
  private static final int LONGEST_KEY_START = 200;

  /** How many words a street's name may have, between the house number and its kind. */
  private static final int LONGEST_STREET = 3;

  private static final int FAR = LONGEST_STREET + 2;
  private static final int SHORTEST_JOINED_STREET = 7;

  /** The first letters of the prefixes that run straight into their keys: eyJ, AKIA and AIza. */
  private static final int JOINED_PREFIX = 3;

  private final Sightings seen;
  private final LabelSearch labels;

  /** The roles of the word before, if that had a capital and stands right before this one. */
  private int before;

  /** How many words with capitals have followed a number; {@link #FAR} if something else has. */
  private int sinceNumber;

  /** How many words have followed one such as "Rue". */
  private int sinceStreet;

  WordSearch(Sightings seen, LabelSearch labels) {
    this.seen = seen;
    this.labels = labels;
  }

  void search(byte[] data, int from, int to) {
    before = 0;
    sinceNumber = FAR;
    sinceStreet = FAR;
    int previousEnd = from;
    for (int at = Ascii.find(data, from, to, Ascii.WORD); at < to; ) {
      int end = Ascii.skip(data, at, to, Ascii.WORD);
      if (!isBlankBetween(data, previousEnd, at)) {
        before = 0;
        sinceNumber = data[previousEnd] == ',' && sinceNumber == 0 ? 0 : FAR;
      }
      if (at > from && data[at - 1] == '$' && end < to && data[end] == '$') {
        searchKey(data, at - 1, to);
      }
      if (Bytes.isDigit(data[at])) {
        number(data, from, at, end);
      } else {
        word(data, at, end, to);
      }
      previousEnd = end;
      at = Ascii.find(data, end, to, Ascii.WORD);
    }
  }

  private void number(byte[] data, int from, int at, int end) {
    boolean ordinal = sinceNumber == 0 && !Bytes.isDigit(data[end - 1]);
    if (seen.lacks(STREET_ADDRESS)
        && ((sinceStreet > 0 && sinceStreet < FAR) || followsJoinedStreet(data, from, at))) {
      seen.add(STREET_ADDRESS);
    }
    sinceNumber = ordinal ? 1 : 0;
    sinceStreet = FAR;
    before = 0;
  }

  private void word(byte[] data, int at, int end, int to) {
    int roles = Lexicon.roles(data, at, end);
    boolean capital = !Ascii.is(data[at], Ascii.LOWER);
    if (roles != 0 || before != 0) {
      searchNames(roles, capital, end - at);
      searchStreets(roles, capital);
    }
    if ((roles & Lexicon.CUE) != 0) {
      labels.searchAfterCue(data, at, end, to);
    }
    if (mayStartKey(roles, data, at, end)) {
      searchKey(data, at, to);
    }
    boolean initial = capital && end - at == 1;
    before = initial ? before : capital ? roles : 0;
    sinceNumber = capital ? Math.min(FAR, sinceNumber + 1) : FAR;
    sinceStreet =
        capital && (roles & Lexicon.STREET_BEFORE) != 0 ? 0 : Math.min(FAR, sinceStreet + 1);
  }

  private void searchKey(byte[] data, int at, int to) {
    if (seen.lacks(SECRET)
        && ValueTests.is(SECRET, Ascii.text(data, at, Math.min(to, at + LONGEST_KEY_START)))) {
      seen.add(SECRET);
    }
  }

  private void searchNames(int roles, boolean capital, int length) {
    boolean introduced =
        (before & Lexicon.TITLE) != 0
            || (before & (Lexicon.GIVEN_NAME | Lexicon.AMBIGUOUS)) == Lexicon.GIVEN_NAME;
    boolean surname = length > 2 && (roles & (Lexicon.NOT_A_PERSON | Lexicon.STREET_AFTER)) == 0;
    if (capital && (PersonNames.areBothParts(before, roles) || (introduced && surname))) {
      seen.add(PERSON_NAME);
    }
  }

  private void searchStreets(int roles, boolean capital) {
    boolean numbered = sinceNumber > 0 && sinceNumber <= LONGEST_STREET;
    boolean after = (roles & Lexicon.STREET_AFTER) != 0 && numbered && capital;
    if (after || ((roles & Lexicon.STREET_BEFORE) != 0 && sinceNumber == 0)) {
      seen.add(STREET_ADDRESS);
    }
  }

  private static boolean mayStartKey(int roles, byte[] data, int at, int end) {
    return (roles & Lexicon.KEY_PREFIX) != 0
        || (end - at > 2 * JOINED_PREFIX
            && (Lexicon.roles(data, at, at + JOINED_PREFIX) & Lexicon.KEY_PREFIX) != 0);
  }

  private static boolean followsJoinedStreet(byte[] data, int from, int number) {
    if (number - from <= SHORTEST_JOINED_STREET || data[number - 1] != ' ') {
      return false;
    }
    int start = Ascii.skipBack(data, from, number - 1, Ascii.LETTER | Ascii.JOINER);
    return number - start > SHORTEST_JOINED_STREET
        && !Ascii.is(data[start], Ascii.LOWER)
        && Streets.hasJoinedName(Ascii.text(data, start, number + 1));
  }

  /** A dot may come first, as after a title or an initial. */
  private boolean isBlankBetween(byte[] data, int from, int to) {
    int start =
        data[from] == '.' && before != 0 && (before & Lexicon.SURNAME) == 0 ? from + 1 : from;
    return to - start == 1 && data[start] == ' ';
  }
}
