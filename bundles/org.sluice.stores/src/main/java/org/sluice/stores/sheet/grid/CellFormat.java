package org.sluice.stores.sheet.grid;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a number format says that a number means.
 *
 * @param decimals how many it always shows
 * @param pictures of a code: the first whose limit is not passed applies
 */
public record CellFormat(Meaning meaning, int decimals, List<Picture> pictures) {
  public static final CellFormat GENERAL = of(Meaning.AMOUNT);

  private static final Pattern TOKEN =
      Pattern.compile("(?is)\"([^\"]*)\"|\\\\(.)|\\[([^\\]]*)]|[_*].|General|(.)");
  private static final Pattern DECIMALS = Pattern.compile("[^.%e/]*\\.(0+)[^%e/]*");
  private static final int LONGEST_CODE = 255;

  /** The meanings. */
  public enum Meaning {
    AMOUNT,
    /** Digits that name something, such as a postcode or a telephone number. */
    CODE,
    DATE,
    TIME,
    TIMESTAMP,
    /** Hours that go on past 24. */
    DURATION
  }

  /**
   * The spelling of a code.
   *
   * @param pattern literals, with {@link #DIGIT} and {@link #OPTIONAL_DIGIT}
   */
  public record Picture(long limit, String pattern) {
    static final char DIGIT = 0;
    static final char OPTIONAL_DIGIT = 1;

    /** The digits fill the places from the right, and the first place takes all that are left. */
    public String show(String digits) {
      var shown = new StringBuilder();
      int first = pattern.replace(OPTIONAL_DIGIT, DIGIT).indexOf(DIGIT);
      int left = digits.length();
      for (int i = pattern.length() - 1; i >= 0; i--) {
        char place = pattern.charAt(i);
        if (place > OPTIONAL_DIGIT) {
          shown.insert(0, place);
        } else if (left > 0) {
          int from = i == first ? 0 : left - 1;
          shown.insert(0, digits, from, left);
          left = from;
        } else if (place == DIGIT) {
          shown.insert(0, '0');
        }
      }
      return shown.toString();
    }
  }

  /**
   * One of the parts that semicolons divide. The symbols are what is neither quoted nor escaped.
   */
  private static final class Section {
    final StringBuilder symbols = new StringBuilder();
    final StringBuilder pattern = new StringBuilder();
    long limit = Long.MAX_VALUE;
    boolean elapsed;

    void add(Matcher token) {
      String bracket = token.group(3);
      String symbol = token.group(4);
      if (bracket != null) {
        elapsed |= bracket.matches("(?i)h+|m+|s+");
        limit = bracket.matches("<=\\d{1,18}") ? Long.parseLong(bracket.substring(2)) : limit;
      } else if (symbol != null) {
        symbols.append(symbol.toLowerCase(Locale.ROOT));
        pattern.append(symbol.replace('0', Picture.DIGIT).replace('#', Picture.OPTIONAL_DIGIT));
      } else {
        pattern.append(requireNonNullElse(token.group(1), requireNonNullElse(token.group(2), "")));
      }
    }

    /** It has leading zeros, or marks among its digits other than those of thousands. */
    boolean isCode() {
      String places = symbols.toString().replaceAll("[^0#]", "");
      boolean parted = pattern.toString().matches("(?s).*[\\x00\\x01][^\\x00\\x01]+[\\x00\\x01].*");
      return !shows(".,%e?@")
          && (places.indexOf('0') != places.lastIndexOf('0') || (parted && !places.endsWith("#0")));
    }

    boolean shows(String any) {
      return symbols.chars().anyMatch(symbol -> any.indexOf(symbol) >= 0);
    }
  }

  public CellFormat {
    pictures = List.copyOf(pictures);
  }

  /**
   * The format of each of a book's styles.
   *
   * @param ids the number of each style's format
   * @param codes of the formats that the book does not leave to the standard
   */
  public static List<CellFormat> ofStyles(List<Integer> ids, Map<Integer, String> codes) {
    var known = new HashMap<Integer, CellFormat>();
    return ids.stream().map(id -> known.computeIfAbsent(id, _ -> of(id, codes.get(id)))).toList();
  }

  private static CellFormat of(int id, @Nullable String code) {
    return code == null || code.length() > LONGEST_CODE ? builtIn(id) : parse(code);
  }

  /** A code as the sheet shows it. */
  public String show(long number) {
    Picture picture =
        pictures.stream()
            .filter(each -> number <= each.limit())
            .findFirst()
            .orElse(pictures.getLast());
    return picture.show(Long.toString(number));
  }

  private static CellFormat of(Meaning meaning) {
    return new CellFormat(meaning, 0, List.of());
  }

  /** Those from 27 on are the dates and times of East Asian and Thai books. */
  private static CellFormat builtIn(int id) {
    return switch (id) {
      case 2, 4, 7, 8, 39, 40, 43, 44 -> new CellFormat(Meaning.AMOUNT, 2, List.of());
      case 14,
          15,
          16,
          17,
          27,
          28,
          29,
          30,
          31,
          36,
          50,
          51,
          52,
          53,
          54,
          55,
          56,
          57,
          58,
          71,
          72,
          73,
          74,
          81 ->
          of(Meaning.DATE);
      case 18, 19, 20, 21, 32, 33, 34, 35, 45, 47, 75, 76, 78, 80 -> of(Meaning.TIME);
      case 22, 77 -> of(Meaning.TIMESTAMP);
      case 46, 79 -> of(Meaning.DURATION);
      default -> GENERAL;
    };
  }

  private static CellFormat parse(String code) {
    List<Section> sections = sections(code);
    Section first = sections.getFirst();
    if (first.elapsed) {
      return of(Meaning.DURATION);
    }
    if (first.shows("ymdhs")
        && !first.symbols.toString().replaceAll("s[.,]0+", "").matches("(?s).*[0#].*")) {
      return of(
          !first.shows("hs") ? Meaning.DATE : first.shows("yd") ? Meaning.TIMESTAMP : Meaning.TIME);
    }
    if (first.isCode()) {
      return new CellFormat(
          Meaning.CODE,
          0,
          sections.stream()
              .filter(Section::isCode)
              .map(each -> new Picture(each.limit, each.pattern.toString()))
              .toList());
    }
    Matcher decimals = DECIMALS.matcher(first.symbols);
    // A final comma shows the number in thousands.
    boolean fixed = decimals.matches() && first.symbols.indexOf(",", decimals.end(1)) < 0;
    return fixed ? new CellFormat(Meaning.AMOUNT, decimals.group(1).length(), List.of()) : GENERAL;
  }

  private static List<Section> sections(String code) {
    var sections = new ArrayList<>(List.of(new Section()));
    for (Matcher token = TOKEN.matcher(code); token.find(); ) {
      if (token.group().equals(";")) {
        sections.add(new Section());
      } else {
        sections.getLast().add(token);
      }
    }
    return sections;
  }
}
