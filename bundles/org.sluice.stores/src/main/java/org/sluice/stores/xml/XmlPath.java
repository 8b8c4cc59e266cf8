package org.sluice.stores.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluice.engine.batch.BadValue;

/**
 * An {@code XDEF}, such as {@code /Root/Row/Phone[2]@kind}.
 *
 * @param absolute whether it starts at the root; else it starts at the record's element
 */
record XmlPath(boolean absolute, List<Step> steps) {
  private static final Pattern ELEMENT =
      Pattern.compile("([^\\[\\]@]+)(?:\\[([1-9]\\d{0,5}|\\*)])?");

  XmlPath {
    steps = List.copyOf(steps);
  }

  /**
   * An element, or an attribute, whose name starts with {@code @}.
   *
   * @param number which of the elements of that name, from 1; or {@link #ONLY} or {@link #EACH}
   */
  record Step(String name, int number) {
    static final String ANY_NAME = "*";
    static final int ONLY = 0;

    /** Each such element is a record. */
    static final int EACH = -1;

    boolean isAttribute() {
      return XmlNames.isAttribute(name);
    }
  }

  /**
   * Reads a path.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  static XmlPath parse(String text) {
    boolean absolute = text.startsWith("/");
    int at = text.indexOf('@');
    String elements =
        text.substring(absolute ? 1 : 0, at < 0 ? text.length() : at).replaceFirst("/$", "");
    var steps = new ArrayList<Step>();
    if (at != 0) {
      for (String step : elements.split("/", -1)) {
        steps.add(element(step, text));
      }
    }
    if (at >= 0) {
      if (!text.substring(at).matches("@[^\\[\\]@/]+")) {
        throw notAPath(text);
      }
      steps.add(new Step(text.substring(at), Step.ONLY));
    }
    if (steps.size() > Parsers.DEEPEST) {
      throw new IllegalArgumentException("the path is past the limit of 200 levels");
    }
    return new XmlPath(absolute, steps);
  }

  /** The steps that lead to the element in which the value lies. */
  List<Step> holder() {
    return steps.subList(0, steps.size() - 1);
  }

  /** The steps up to the last one that is marked {@code [*]}; none without a mark. */
  List<Step> marked() {
    int end = steps.size();
    while (end > 0 && steps.get(end - 1).number() != Step.EACH) {
      end--;
    }
    return steps.subList(0, end);
  }

  private static Step element(String step, String path) {
    Matcher parts = ELEMENT.matcher(step);
    if (!parts.matches()) {
      throw notAPath(path);
    }
    String number = parts.group(2);
    if (number == null) {
      return new Step(parts.group(1), Step.ONLY);
    }
    return new Step(parts.group(1), number.equals("*") ? Step.EACH : Integer.parseInt(number));
  }

  private static IllegalArgumentException notAPath(String text) {
    return new IllegalArgumentException(
        BadValue.quote(text)
            + " is not a path; write XDEF like \"/Root/Row/Child\", \"/Root/Row@id\" or \"Phone[2]\"");
  }
}
