package org.sluice.design.dataclass;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a column's name says about its values.
 *
 * @param suggests the classes that it names, the likeliest first
 * @param isCalledName whether it is the name of something, which may be a person
 * @param isOfThings whether it names firms, places, products or the like
 * @param isOfOtherEvents whether it names a date that is not of a birth
 * @param isOfCodes whether it names ids, checksums or the like
 */
record ColumnName(
    List<StandardClass> suggests,
    boolean isCalledName,
    boolean isOfThings,
    boolean isVersion,
    boolean isOfOtherEvents,
    boolean isOfCodes) {
  private static final Pattern MARKS = Pattern.compile("\\p{M}");
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

  private static final Map<String, List<String>> LISTS = WordLists.sections("column-words.txt");
  private static final Set<String> NAME = list("name");
  private static final Set<String> PEOPLE = list("people");
  private static final Set<String> THINGS = list("things");
  private static final Set<String> VERSION = list("version");
  private static final Set<String> ABOUT = list("about");
  private static final Set<String> FLAG = list("flag");
  private static final Set<String> EVENTS = list("events");
  private static final Set<String> CODES = list("codes");
  private static final Set<String> FILLER = list("filler");
  private static final Set<String> ALONE = list("alone");

  /** A shorter phrase occurs inside other words by chance. */
  private static final int SHORTEST_INSIDE_A_WORD = 5;

  private static final int SHORTEST_IN_IDEOGRAPHS = 2;
  private static final int LONGEST_PHRASE = 4;

  private static final Map<String, StandardClass> PHRASES = phrases();

  static ColumnName of(String column) {
    List<List<String>> path =
        Stream.of(column.split("\\.")).map(ColumnName::words).filter(w -> !w.isEmpty()).toList();
    if (path.isEmpty()) {
      return new ColumnName(List.of(), false, false, false, false, false);
    }
    List<String> words = path.getLast();
    List<String> parent = path.size() > 1 ? path.get(path.size() - 2) : List.of();
    boolean calledName = NAME.contains(words.getLast());
    List<String> owner = calledName ? words.subList(0, words.size() - 1) : words;
    String subject = owner.isEmpty() ? parent.isEmpty() ? "" : parent.getLast() : owner.getLast();

    var suggests = new LinkedHashSet<>(suggestions(words));
    if (suggests.isEmpty() && words.size() == 1 && !parent.isEmpty()) {
      // As in name.first, or birth.date.
      suggests.addAll(exactly(parent.getLast() + words.getFirst()));
      suggests.addAll(exactly(words.getFirst() + parent.getLast()));
    }
    if (calledName && isIn(PEOPLE, subject)) {
      suggests.add(StandardClass.PERSON_NAME);
    }
    boolean version = isIn(VERSION, subject);
    return new ColumnName(
        List.copyOf(suggests),
        calledName || isIn(PEOPLE, subject),
        version || isIn(THINGS, subject),
        version,
        words.stream().anyMatch(word -> isIn(EVENTS, word)),
        words.stream().anyMatch(word -> isIn(CODES, word)));
  }

  /** The classes of the phrases in a name, from its end, where the noun that counts stands. */
  private static List<StandardClass> suggestions(List<String> words) {
    var found = new ArrayList<StandardClass>();
    if (FLAG.contains(words.getFirst())) {
      return found;
    }
    for (int end = words.size(); end > 0; end--) {
      int before = found.size();
      for (int start = Math.max(0, end - LONGEST_PHRASE); start < end; start++) {
        String phrase = String.join("", words.subList(start, end));
        if (!ALONE.contains(phrase) || words.size() == 1 || isIn(PEOPLE, words.getFirst())) {
          found.addAll(exactly(phrase));
        }
      }
      if (found.size() == before) {
        if (isIn(ABOUT, words.get(end - 1))) {
          break;
        }
        found.addAll(insideOf(words.get(end - 1)));
      } else if (found.getLast() != StandardClass.STREET_ADDRESS) {
        // Only an address may be of another kind: that of an e-mail, or of a machine.
        break;
      }
    }
    return found;
  }

  private static List<StandardClass> exactly(String phrase) {
    return Stream.of(phrase, singular(phrase))
        .flatMap(each -> Stream.ofNullable(PHRASES.get(each)))
        .toList();
  }

  /** For words that run together, as in CUSTEMAIL, USERPWD or PASSWORDHASH. */
  private static List<StandardClass> insideOf(String word) {
    var found = new ArrayList<StandardClass>();
    for (int cut = 1; cut < word.length(); cut++) {
      String start = word.substring(0, cut);
      String ending = word.substring(cut);
      int shortest =
          Character.isIdeographic(ending.charAt(0))
              ? SHORTEST_IN_IDEOGRAPHS
              : SHORTEST_INSIDE_A_WORD;
      if (ending.length() >= shortest || PEOPLE.contains(start) || FILLER.contains(start)) {
        found.addAll(exactly(ending));
      }
      if (FILLER.contains(ending)) {
        found.addAll(exactly(start));
      }
      if (PEOPLE.contains(start) && NAME.contains(ending)) {
        found.add(StandardClass.PERSON_NAME);
      }
    }
    return found;
  }

  private static boolean isIn(Set<String> list, String word) {
    return list.contains(word) || list.contains(singular(word));
  }

  private static String singular(String word) {
    return word.replaceFirst("ies$", "y").replaceFirst("(?<=ss|ch)es$|(?<!s)s$", "");
  }

  private static List<String> words(String name) {
    String plain = MARKS.matcher(Normalizer.normalize(name, Normalizer.Form.NFD)).replaceAll("");
    return BETWEEN_WORDS
        .splitAsStream(plain)
        .filter(word -> !word.isEmpty())
        .map(word -> respelled(word.toLowerCase(Locale.ROOT)))
        .toList();
  }

  /** Letters that have no accent to lose, as people type them on other keyboards. */
  private static String respelled(String word) {
    return word.replace("ß", "ss")
        .replace('ø', 'o')
        .replace('ł', 'l')
        .replace('đ', 'd')
        .replace('ı', 'i');
  }

  private static String plain(String phrase) {
    boolean ascii = phrase.chars().allMatch(letter -> letter <= Byte.MAX_VALUE);
    return ascii ? phrase : String.join("", words(phrase));
  }

  private static Set<String> list(String section) {
    return LISTS.getOrDefault(section, List.of()).stream()
        .map(ColumnName::plain)
        .collect(Collectors.toUnmodifiableSet());
  }

  private static Map<String, StandardClass> phrases() {
    var phrases = new HashMap<String, StandardClass>();
    for (StandardClass each : StandardClass.values()) {
      list(each.name()).forEach(phrase -> phrases.put(phrase, each));
    }
    return Map.copyOf(phrases);
  }
}
