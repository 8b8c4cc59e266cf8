package org.sluice.lang.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.lexer.Characters;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.structure.Section;

/** One pass over a job's text, which carries out what its places say. */
final class Rewriting {
  private static final String USUAL_MARGIN = "    ";
  private static final Pattern BLANK_LINE = Pattern.compile("\\h*\\R");

  private final SourceText source;
  private final String text;
  private final List<StatementPlace> places;
  private final Map<Section, String> margins = new LinkedHashMap<>();
  private final StringBuilder result = new StringBuilder();
  private int copied;
  private boolean afterRemovedLine;

  /** The places are those of the job's own file, in its order. */
  Rewriting(SourceText source, List<StatementPlace> places) {
    this.source = source;
    this.text = source.text();
    this.places = places;
    for (StatementPlace place : places) {
      if (isIndented(place.statement().kind(), place.section().part())
          && !place.statement().is(StatementKind.CONDITION)
          && place.lines().startsLine()) {
        margins.putIfAbsent(place.section(), place.lines().margin());
      }
    }
  }

  /** Returns the new text, in which some passages come before all statements. */
  String apply(List<Passage> first) {
    if (!first.isEmpty()) {
      copyUpTo(places.isEmpty() ? text.length() : places.getFirst().lines().commentsStart());
      write(first, null);
      result.append(places.isEmpty() ? "" : source.lineEnd());
    }
    for (StatementPlace place : places) {
      change(place);
      if (!place.followers().isEmpty()) {
        insertAfter(place);
      }
    }
    if (afterRemovedLine && copied == text.length()) {
      return result.toString().replaceFirst("(\\r?\\n)\\h*\\R\\z", "$1");
    }
    copyUpTo(text.length());
    return result.toString();
  }

  private void change(StatementPlace place) {
    Lines lines = place.lines();
    if (place.fate() == StatementPlace.Fate.REPLACED) {
      skip(lines.start(), lines.end());
      append(place.text().toString());
    } else if (!place.stays()) {
      if (place.fate() == StatementPlace.Fate.CUT && lines.startsLine()) {
        skip(lines.commentsStart(), lines.lineStart());
      }
      remove(lines);
    }
  }

  private void remove(Lines lines) {
    if (!lines.startsLine()) {
      skip(lines.blanksStart(), lines.end());
    } else if (!lines.endsLine()) {
      skip(lines.start(), lines.afterBlanks(lines.end()));
    } else {
      skip(lines.lineStart(), lines.nextLine());
      afterRemovedLine = true;
    }
  }

  private void insertAfter(StatementPlace place) {
    Lines lines = place.lines();
    if (lines.endsLine()) {
      copyUpTo(lines.nextLine());
    } else {
      skip(lines.end(), lines.afterBlanks(lines.end()));
    }
    write(place.followers(), place.section());
  }

  private void write(List<Passage> passages, @Nullable Section section) {
    if (!result.isEmpty() && !Characters.isLineEnd(result.charAt(result.length() - 1))) {
      result.append(source.lineEnd());
    }
    String usual = margins.values().stream().findFirst().orElse(USUAL_MARGIN);
    Part part = section == null ? Part.JOB : section.part();
    for (Passage passage : passages) {
      StatementKind kind = passage.statement().kind();
      Part opened = kind.placing().opens();
      if (opened != null) {
        part = opened;
        result.append(endsWithBlankLine() ? "" : source.lineEnd());
      }
      String margin = isIndented(kind, part) ? margins.getOrDefault(section, usual) : "";
      append(passage.text(margin) + "\n");
    }
  }

  private static boolean isIndented(StatementKind kind, Part part) {
    return !kind.opensSection() && part != Part.JOB;
  }

  private void append(String written) {
    result.append(written.replaceAll("\\r?\\n", source.lineEnd()));
    afterRemovedLine = false;
  }

  private void skip(int start, int end) {
    copyUpTo(start);
    copied = Math.max(copied, end);
  }

  /** Lines that stood between two blank ones leave only one of those behind. */
  private void copyUpTo(int end) {
    if (end <= copied) {
      return;
    }
    Matcher blank = BLANK_LINE.matcher(text).region(copied, end);
    if (afterRemovedLine && endsWithBlankLine() && blank.lookingAt()) {
      copied = blank.end();
    }
    result.append(text, copied, end);
    copied = end;
    afterRemovedLine = false;
  }

  private boolean endsWithBlankLine() {
    int lineEnds = 0;
    int index = result.length() - 1;
    for (; index >= 0 && Character.isWhitespace(result.charAt(index)); index--) {
      lineEnds += result.charAt(index) == '\n' ? 1 : 0;
    }
    return index < 0 || lineEnds > 1;
  }
}
