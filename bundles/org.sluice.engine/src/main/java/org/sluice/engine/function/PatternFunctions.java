package org.sluice.engine.function;

import static org.sluice.engine.function.Parameter.text;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Texts;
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
    var matches = new Matches(pattern(call));
    return call.mapWithNulls(new Flags(), (row, out) -> out.set(row, matches.find(text, row) > 0));
  }

  private static Node<?> replace(Arguments call) {
    Texts text = call.text(0);
    Pattern pattern = pattern(call);
    List<Piece> pieces = replacement(call, pattern.groupCount());
    byte[][] fixed =
        pieces.stream().map(piece -> Bytes.padded(piece.text())).toArray(byte[][]::new);
    IntStream groups = pieces.stream().mapToInt(Piece::group);
    var matches = new Matches(pattern, IntStream.concat(IntStream.of(0), groups).toArray());
    return call.map(new Texts(), (row, out) -> replace(text, row, matches, fixed, out));
  }

  /** The places are those of each match, and then of the group after each of the fixed texts. */
  private static void replace(Texts text, int row, Matches matches, byte[][] fixed, Texts out) {
    int count = matches.find(text, row);
    int[] places = matches.places();
    int at = out.reserve(0);
    int done = text.start(row);
    for (int next = 0; next < count; ) {
      at = append(text.data(), done, places[next++], out, at);
      done = places[next++];
      for (byte[] each : fixed) {
        at = append(each, 0, each.length - Bytes.SLACK, out, at);
        at = append(text.data(), places[next++], places[next++], out, at);
      }
    }
    out.finish(row, append(text.data(), done, text.end(row), out, at));
  }

  /** Adds to the value that is being written, and returns its new end. */
  private static int append(byte[] data, int from, int to, Texts out, int at) {
    out.reserve((long) at - out.reserve(0) + to - from);
    return Bytes.copy(data, from, to - from, out.data(), at);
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
