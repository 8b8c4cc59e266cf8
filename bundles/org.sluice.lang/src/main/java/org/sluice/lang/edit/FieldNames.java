package org.sluice.lang.edit;

import java.text.Normalizer;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.lexer.Characters;

/**
 * Gives out the names of one layout's fields: each in upper case, valid in a script and in XML, and
 * different from those before it. A column's own name goes beside it, as {@code CDEF} or the like.
 */
public final class FieldNames {
  /** Tells a user whose name is not one what a name is. */
  public static final String RULE =
      "A name starts with a letter or _, and goes on with letters, digits, _ or -.";

  /** No word is reserved, but an expression would take these for something else. */
  private final Set<String> taken = new HashSet<>(Set.of(Words.SEQUENCER.name(), "IF", "NOT"));

  private final Map<String, Integer> lastSuffixes = new HashMap<>();

  public FieldNames() {}

  /** With names that are in use already. */
  public FieldNames(Collection<String> inUse) {
    inUse.forEach(name -> taken.add(name.toUpperCase(Locale.ROOT)));
  }

  /** The name for a heading: {@code Paid on} gives {@code PAID_ON}, {@code 2021} {@code _2021}. */
  public static String of(String heading) {
    var name = new StringBuilder();
    boolean apart = false;
    String upper = Normalizer.normalize(heading, Normalizer.Form.NFKC).toUpperCase(Locale.ROOT);
    for (int c : upper.codePoints().toArray()) {
      if (c == '_' || Character.isLetterOrDigit(c) || (isAccent(c) && !name.isEmpty())) {
        name.append(apart && !name.isEmpty() ? "_" : "").appendCodePoint(c);
        apart = false;
      } else {
        apart = true;
      }
    }
    if (name.isEmpty()) {
      return "FIELD";
    }
    return (Character.isDigit(name.codePointAt(0)) ? "_" : "") + name;
  }

  /** As {@link #of}, followed by {@code _2}, {@code _3} and so on if that name is taken. */
  public String next(String heading) {
    String base = of(heading);
    String name = base;
    while (!taken.add(name)) {
      name = base + "_" + (lastSuffixes.merge(base, 1, Integer::sum) + 1);
    }
    return name;
  }

  private static boolean isAccent(int c) {
    int type = Character.getType(c);
    return Characters.isNamePart(c)
        && (type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK);
  }
}
