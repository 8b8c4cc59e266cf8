package org.sluice.design.protect;

import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.sluice.design.dataclass.Finding;
import org.sluice.design.dataclass.StandardClass;
import org.sluice.stores.sql.schema.Content;

/** The treatments that Sluice proposes. */
final class Proposal {
  private static final int YEAR_DIGITS = 4;
  private static final int LONGEST_HANDLE = 64;

  private Proposal() {}

  /**
   * Whether a column is hidden whatever it is seen to hold, as no search is sure to find all that
   * it may.
   */
  static boolean isReplacedWhole(Content content) {
    return switch (content) {
      case JSON, ARRAY, XML, BINARY, OPAQUE, NETWORK_ADDRESS -> true;
      case TEXT, NUMBER, DATE, UUID, PLAIN -> false;
    };
  }

  static boolean needsProtection(ColumnFacts column) {
    return column.finding().isPresent() || isReplacedWhole(column.content());
  }

  /**
   * Those that suit a column which needs protection, the best first. A later one may pass a check
   * that an earlier fails.
   */
  static List<Treatment> candidates(ColumnFacts column) {
    List<Treatment> own =
        switch (column.content()) {
          case TEXT ->
              column.finding().map(Finding::dataClass).orElse(null)
                          instanceof StandardClass standard
                      && !isShortEcho(column)
                  ? forText(standard, column.leader().column())
                  : List.of();
          case NUMBER -> isYear(column) ? List.of(Treatment.EARLIER) : List.of();
          case DATE -> List.of(Treatment.EARLIER);
          case NETWORK_ADDRESS -> List.of(Treatment.IP_ADDRESS);
          case JSON, ARRAY, XML, BINARY, OPAQUE -> List.of(Treatment.REPLACE);
          case UUID, PLAIN -> List.of();
        };
    return Stream.concat(
            own.stream(), Stream.of(Treatment.SCRAMBLE, Treatment.TOKEN, Treatment.NULL))
        .distinct()
        .filter(new Masks(column)::suits)
        .toList();
  }

  private static List<Treatment> forText(StandardClass found, String name) {
    return switch (found) {
      case EMAIL -> List.of(Treatment.EMAIL);
      case PERSON_NAME -> List.of(nameKind(name.toLowerCase(Locale.ROOT)));
      case STREET_ADDRESS -> List.of(Treatment.ADDRESS);
      case IP_ADDRESS -> List.of(Treatment.IP_ADDRESS);
      case CARD -> List.of(Treatment.SCRAMBLE, Treatment.CARD);
      case PHONE, IBAN, NATIONAL_ID -> List.of(Treatment.SCRAMBLE, Treatment.SCRAMBLE_REST);
      case POSTAL_CODE, BIRTH_DATE -> List.of(Treatment.SCRAMBLE);
      case SECRET -> List.of(Treatment.TOKEN);
      case FREE_TEXT -> List.of(Treatment.REPLACE, Treatment.TOKEN);
    };
  }

  private static Treatment nameKind(String column) {
    if (column.matches(".*(first|given|fore|middle|nick).*|f_?name")) {
      return Treatment.FIRST_NAME;
    }
    return column.matches(".*(last|sur|family|maiden).*|l_?name")
        ? Treatment.LAST_NAME
        : Treatment.NAME;
  }

  private static boolean isYear(ColumnFacts column) {
    return column.seen().longest() <= YEAR_DIGITS && column.isOf(StandardClass.BIRTH_DATE);
  }

  /** User names and the like are scrambled, so that they stay different and still join. */
  private static boolean isShortEcho(ColumnFacts column) {
    return column.seen().origin().isPresent() && column.seen().longest() <= LONGEST_HANDLE;
  }
}
