package org.sluice.design.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.variance.PatternVariance;

/**
 * A pattern variance as its slider shows it: sections side by side from the first place on, of
 * which the last runs to the value's end.
 */
public record PatternSections(List<Section> sections) {
  private static final String FUNCTION = "pattern_variance";

  public PatternSections {
    sections = List.copyOf(sections);
  }

  /** What happens in a section. */
  public enum Treatment {
    PRESERVE("Preserve", "Keeps these places as they are."),
    DEFAULT("Default", "Picks another digit for each digit, and another letter for each letter."),
    CHARACTER("Character", "Picks one of the choices for each letter and digit, as in X|Y|0-9."),
    STRING("String", "Picks one of the choices for the whole section, as in kg|lb|01-20.");

    private final String label;
    private final String help;

    Treatment(String label, String help) {
      this.label = label;
      this.help = help;
    }

    public String label() {
      return label;
    }

    public String help() {
      return help;
    }

    public boolean takesChoices() {
      return this == CHARACTER || this == STRING;
    }
  }

  /**
   * Places up to the next section.
   *
   * @param first from 1
   */
  public record Section(int first, Treatment treatment, String choices) {
    private static Section usual(int first) {
      return new Section(first, Treatment.DEFAULT, "");
    }
  }

  /** Reads a call. One that the engine refuses gives a single section. */
  public static PatternSections of(FunctionCall call) {
    var sections = new ArrayList<Section>();
    int next = 1;
    for (String spelling : spellings(call)) {
      String[] parts = spelling.split("[-:]", 4);
      int first = Integer.parseInt(parts[0]);
      if (first > next) {
        sections.add(Section.usual(next));
      }
      sections.add(
          new Section(first, Treatment.valueOf(parts[2]), parts.length > 3 ? parts[3] : ""));
      next = parts[1].isEmpty() ? 0 : Integer.parseInt(parts[1]) + 1;
    }
    if (next > 0) {
      sections.add(Section.usual(next));
    }
    return new PatternSections(sections);
  }

  private static List<String> spellings(FunctionCall call) {
    try {
      return new PatternVariance(call.arguments().stream().map(RuleMethod::literal).toList())
          .spellings();
    } catch (PlanException _) {
      return List.of();
    }
  }

  /** It leaves out the sections that say only what holds anyway. */
  public FunctionCall call() {
    var arguments = new ArrayList<String>();
    for (int i = 0; i < sections.size(); i++) {
      Treatment treatment = sections.get(i).treatment();
      if (treatment != Treatment.DEFAULT) {
        String choices = treatment.takesChoices() ? ":" + sections.get(i).choices() : "";
        arguments.add(places(i) + ":" + treatment + choices);
      }
    }
    return new FunctionCall(FUNCTION, arguments, "");
  }

  /** The first section that needs choices and has none. */
  public OptionalInt unfinished() {
    return IntStream.range(0, sections.size())
        .filter(
            i -> sections.get(i).treatment().takesChoices() && sections.get(i).choices().isEmpty())
        .findFirst();
  }

  /** For example {@code 4}, {@code 4-6} or, to the end, {@code 4-}. */
  public String places(int index) {
    int first = sections.get(index).first();
    if (isLast(index)) {
      return first + "-";
    }
    return first == last(index, 0) ? Integer.toString(first) : first + "-" + last(index, 0);
  }

  public boolean isLast(int index) {
    return index == sections.size() - 1;
  }

  /** A section's last place in a value of that length; never before its first. */
  public int last(int index, int length) {
    return isLast(index)
        ? Math.max(length, sections.get(index).first())
        : sections.get(index + 1).first() - 1;
  }

  /** The section that holds a place. */
  public int indexAt(int place) {
    return (int) sections.stream().skip(1).filter(section -> section.first() <= place).count();
  }

  public boolean canSplit(int index) {
    return isLast(index) || last(index, 0) > sections.get(index).first();
  }

  /** Makes a new section of the second half that one has in a value of that length. */
  public PatternSections split(int index, int length) {
    int middle = (sections.get(index).first() + last(index, length)) / 2;
    return changed(all -> all.add(index + 1, Section.usual(middle + 1)));
  }

  /** Gives a section's places to the one before it or, if there is none, to the one after. */
  public PatternSections without(int index) {
    return changed(all -> all.remove(index)).withFirst(0, 1);
  }

  /** Moves the border after a section, as far as both neighbours keep a place. */
  public PatternSections withLast(int index, int place) {
    int limit = isLast(index + 1) ? Integer.MAX_VALUE - 1 : last(index + 1, 0) - 1;
    return withFirst(index + 1, Math.clamp(place, sections.get(index).first(), limit) + 1);
  }

  public PatternSections with(int index, Treatment treatment, String choices) {
    return changed(all -> all.set(index, new Section(all.get(index).first(), treatment, choices)));
  }

  private PatternSections withFirst(int index, int first) {
    Section old = sections.get(index);
    return changed(all -> all.set(index, new Section(first, old.treatment(), old.choices())));
  }

  private PatternSections changed(Consumer<List<Section>> change) {
    var all = new ArrayList<>(sections);
    change.accept(all);
    return new PatternSections(all);
  }
}
