package org.sluice.engine.function;

import static java.util.Objects.requireNonNullElse;
import static org.sluice.engine.function.Parameter.text;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;
import org.sluice.engine.eval.Node;
import org.sluice.engine.plan.ValueType;

/** Functions on regular expressions, which RE2/J matches in linear time. */
final class PatternFunctions {
  static final List<FunctionSpec> ALL =
      List.of(
          FunctionSpec.named(
                  "regex_replace",
                  "The text with every match replaced. In the replacement $1 or \\1 is a group, and $$ a dollar.")
              .takes(text("text"), text("regex").asLiteral(), text("new").asLiteral())
              .example("\"Ames, Zoe\", \"(\\w+), (\\w+)\", \"$2 $1\"", "Zoe Ames")
              .gives(ValueType.TEXT, PatternFunctions::replace),
          FunctionSpec.named(
                  "ispattern",
                  "Whether the regular expression matches anywhere in the text. NULL counts as empty.")
              .takes(text("text"), text("regex").asLiteral())
              .example("\"AB-12\", \"^[A-Z]+-\\d+$\"", "true")
              .gives(ValueType.CONDITION, PatternFunctions::matches));

  private PatternFunctions() {}

  /** Fixed text, then a group of the match, or none if negative. */
  private record Piece(String text, int group) {}

  private static Node<?> matches(Arguments call) {
    Texts text = call.text(0);
    Matcher matcher = pattern(call).matcher("");
    return call.mapWithNulls(
        new Flags(), (row, out) -> out.set(row, matcher.reset(Utf8.decode(text, row)).find()));
  }

  private static Node<?> replace(Arguments call) {
    Texts text = call.text(0);
    Matcher matcher = pattern(call).matcher("");
    List<Piece> pieces = replacement(call, matcher.groupCount());
    return call.map(
        new Texts(), (row, out) -> out.put(row, replace(Utf8.decode(text, row), matcher, pieces)));
  }

  private static String replace(String text, Matcher matcher, List<Piece> pieces) {
    var result = new StringBuilder();
    int done = 0;
    for (boolean found = matcher.reset(text).find(); found; found = findNext(text, matcher)) {
      result.append(text, done, matcher.start());
      for (Piece piece : pieces) {
        result.append(piece.text());
        result.append(
            piece.group() < 0 ? "" : requireNonNullElse(matcher.group(piece.group()), ""));
      }
      done = matcher.end();
    }
    return result.append(text, done, text.length()).toString();
  }

  /** After an empty match, RE2/J itself would go on in the middle of a surrogate pair. */
  private static boolean findNext(String text, Matcher matcher) {
    int end = matcher.end();
    if (end > matcher.start()) {
      return matcher.find();
    }
    return end < text.length() && matcher.find(text.offsetByCodePoints(end, 1));
  }

  private static List<Piece> replacement(Arguments call, int groups) {
    String replacement = call.literal(2);
    var pieces = new ArrayList<Piece>();
    Matcher marks = Pattern.compile("\\$\\$|[$\\\\](\\d)").matcher(replacement);
    int done = 0;
    for (; marks.find(); done = marks.end()) {
      int group = marks.group(1) == null ? -1 : Integer.parseInt(marks.group(1));
      if (group > groups) {
        throw call.mistake(2, "the pattern has no group " + group + "; write $$ for a dollar sign");
      }
      pieces.add(
          new Piece(replacement.substring(done, marks.start() + (group < 0 ? 1 : 0)), group));
    }
    pieces.add(new Piece(replacement.substring(done), -1));
    return pieces;
  }

  private static Pattern pattern(Arguments call) {
    try {
      return Regexes.compile(call.literal(1), 0);
    } catch (PatternSyntaxException e) {
      throw call.mistake(1, "the regular expression is wrong: " + e.getDescription());
    }
  }
}
