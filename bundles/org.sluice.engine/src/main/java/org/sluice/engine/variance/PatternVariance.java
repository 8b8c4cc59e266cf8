package org.sluice.engine.variance;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.alphabet.Alphabet;
import org.sluice.engine.alphabet.Alphabets;
import org.sluice.engine.alphabet.CodePoints;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.PlanException;

/** Varies text by the sections of a pattern. Threads may share it. */
public final class PatternVariance {
  /** Varies every letter and digit within its alphabet. */
  public static final PatternVariance WHOLE = new PatternVariance(List.of());

  /** In the order of their places. */
  private final List<PatternSection> sections;

  private final long longestStrings;

  /**
   * Reads the sections of a call.
   *
   * @throws PlanException at one that is wrong
   */
  public PatternVariance(List<Expr.Literal> arguments) {
    sections =
        arguments.stream()
            .map(PatternSection::parse)
            .sorted(Comparator.comparingInt(PatternSection::first))
            .toList();
    for (int i = 1; i < sections.size(); i++) {
      if (sections.get(i).first() <= sections.get(i - 1).last()) {
        throw new PlanException(
            sections.get(i).at(), "another section also names place " + sections.get(i).first());
      }
    }
    longestStrings =
        sections.stream().mapToLong(each -> (long) each.list().length() * CodePoints.LONGEST).sum();
  }

  /** The sections, each spelt in one way. */
  public List<String> spellings() {
    return sections.stream().map(PatternSection::spelling).toList();
  }

  public boolean preservesEverything() {
    int covered = 0;
    for (PatternSection section : sections) {
      if (section.rule() != PatternSection.Rule.PRESERVE || section.first() != covered + 1) {
        return false;
      }
      covered = section.last();
    }
    return covered == PatternSection.END;
  }

  /** Sets the row, and says whether anything was drawn for more than the blanks at its ends. */
  public boolean vary(Texts values, int row, Chance chance, Texts out) {
    int end = out.reserve((long) Utf8.length(values, row) * CodePoints.LONGEST + longestStrings);
    byte[] data = values.data();
    LongSupplier numbers = chance.of(row, data, values.start(row), values.end(row));
    int first = Bytes.skipBlanks(data, values.start(row), values.end(row));
    int last = Bytes.dropBlanks(data, first, values.end(row));
    boolean drawn = false;
    int next = 0;
    int place = 1;
    for (int at = values.start(row);
        at < values.end(row);
        at = CodePoints.next(data, at), place++) {
      PatternSection section =
          next < sections.size() && place >= sections.get(next).first() ? sections.get(next) : null;
      int point = CodePoints.read(data, at);
      if (stays(section, point)) {
        end = CodePoints.write(point, out.data(), end);
      } else {
        end = draw(section, place, point, numbers, out.data(), end);
        drawn |= at >= first && at < last;
      }
      next += section != null && place == section.last() ? 1 : 0;
    }
    out.finish(row, end);
    return drawn;
  }

  private static boolean stays(@Nullable PatternSection section, int point) {
    return switch (ruleOf(section)) {
      case PRESERVE -> true;
      case DEFAULT, CHARACTER -> Alphabets.isKept(point);
      case STRING -> false;
    };
  }

  private static int draw(
      @Nullable PatternSection section,
      int place,
      int point,
      LongSupplier numbers,
      byte[] out,
      int at) {
    if (section == null || section.alternatives() == null) {
      Alphabet alphabet = requireNonNull(Alphabets.of(point));
      return CodePoints.write(
          alphabet.codePoint((int) Picks.below(alphabet.size(), numbers)), out, at);
    }
    boolean replaced = section.rule() == PatternSection.Rule.STRING && place > section.first();
    return replaced ? at : section.alternatives().write(numbers, out, at);
  }

  private static PatternSection.Rule ruleOf(@Nullable PatternSection section) {
    return section == null ? PatternSection.Rule.DEFAULT : section.rule();
  }
}
