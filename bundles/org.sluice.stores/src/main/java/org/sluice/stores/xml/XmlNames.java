package org.sluice.stores.xml;

import com.ctc.wstx.io.WstxInputData;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluice.engine.delimited.Headings;

/** Names of elements and attributes. That of an attribute is kept with {@code @} before it. */
final class XmlNames {
  /** How databases export a character that no name can hold, as in {@code First_x0020_Name}. */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private XmlNames() {}

  static boolean isAttribute(String name) {
    return name.startsWith("@");
  }

  /**
   * Whether a document's name can stand for a script's. They may differ in prefix, case and
   * punctuation, and a name without {@code @} also stands for an attribute.
   */
  static boolean resembles(String found, String wanted) {
    return (isAttribute(found) || !isAttribute(wanted)) && plain(found).equals(plain(wanted));
  }

  static String plain(String name) {
    String local = name.substring(name.indexOf(':') + 1);
    return Headings.plain(
        ESCAPE
            .matcher(local)
            .replaceAll(
                escape ->
                    Matcher.quoteReplacement(
                        Character.toString(HexFormat.fromHexDigits(escape.group(1))))));
  }

  /** Empty if it has none. */
  static String prefix(String name) {
    return name.contains(":") ? name.substring(isAttribute(name) ? 1 : 0, name.indexOf(':')) : "";
  }

  /** Whether an attribute speaks to a parser, and holds no data. */
  static boolean isMarkup(String attribute) {
    return attribute.equals("@xmlns")
        || attribute.equals("@xml:space")
        || Set.of("xmlns", "xsi").contains(prefix(attribute));
  }

  static boolean isValid(String name) {
    String[] parts = name.substring(isAttribute(name) ? 1 : 0).split(":", -1);
    return parts.length <= 2
        && Arrays.stream(parts)
            .allMatch(
                part ->
                    !part.isEmpty() && WstxInputData.findIllegalNameChar(part, true, false) < 0);
  }
}
