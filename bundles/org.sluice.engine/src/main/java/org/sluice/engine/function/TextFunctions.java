package org.sluice.engine.function;

import static org.sluice.engine.function.Parameter.number;
import static org.sluice.engine.function.Parameter.text;

import java.util.List;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.LetterCase;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;
import org.sluice.engine.eval.Concatenation;
import org.sluice.engine.eval.Node;
import org.sluice.engine.number.Decimals;
import org.sluice.engine.plan.ValueType;

/** Functions that cut, search and change text. */
final class TextFunctions {
  static final List<FunctionSpec> ALL =
      List.of(
          FunctionSpec.named(
                  "sub_string", "A part of the text. A negative start counts from the end.")
              .takes(text("text"), number("start"), number("length").asOptional())
              .example("\"Zoë Ames\", 1, 3", "Zoë")
              .example("\"4471-0093\", -4", "0093")
              .gives(ValueType.TEXT, TextFunctions::subString),
          FunctionSpec.named(
                  "instr",
                  "Where a part occurs in the text, or 0. A negative start searches backwards from the end.")
              .takes(
                  text("text"),
                  text("part"),
                  number("start").asOptional(),
                  number("nth").asOptional())
              .example("\"a-b-c\", \"-\"", "2")
              .example("\"a-b-c\", \"-\", 1, 2", "4")
              .example("\"a-b-c\", \"-\", -1", "4")
              .gives(ValueType.NUMBER, TextFunctions::position),
          FunctionSpec.named("length", "The number of characters.")
              .takes(text("text"))
              .example("\"Zoë\"", "3")
              .gives(ValueType.NUMBER, TextFunctions::length),
          FunctionSpec.named("trim", "The text without blanks and tabs at either end.")
              .takes(text("text"))
              .example("\"  two words \"", "two words")
              .gives(ValueType.TEXT, TextFunctions::trim),
          FunctionSpec.named("toupper", "The text in upper case.")
              .takes(text("text"))
              .example("\"Zoë\"", "ZOË")
              .gives(ValueType.TEXT, call -> inCase(call, LetterCase.UPPER)),
          FunctionSpec.named("tolower", "The text in lower case.")
              .takes(text("text"))
              .example("\"ZOË\"", "zoë")
              .gives(ValueType.TEXT, call -> inCase(call, LetterCase.LOWER)),
          FunctionSpec.named(
                  "find_and_replace", "The text with every occurrence of a part replaced.")
              .takes(text("text"), text("old"), text("new"))
              .example("\"a-b-c\", \"-\", \"/\"", "a/b/c")
              .gives(ValueType.TEXT, TextFunctions::replace),
          FunctionSpec.named(
                  "format_strings",
                  "The format with a value for each %s. NULL counts as empty; %% is a percent sign.")
              .takes(text("format").asLiteral(), text("value").asOptional())
              .repeatingLast(1)
              .example("\"%s, %s\", \"Ames\", \"Zoë\"", "Ames, Zoë")
              .gives(ValueType.TEXT, TextFunctions::format));

  private TextFunctions() {}

  private static Node<?> subString(Arguments call) {
    Texts text = call.text(0);
    Numbers starts = call.number(1);
    Numbers lengths = call.numberOr(2, Integer.MAX_VALUE);
    return call.map(
        new Texts(),
        (row, out) -> {
          int characters = Utf8.length(text, row);
          int start = Decimals.whole(starts, row, "the start");
          int length = Decimals.whole(lengths, row, "the length");
          var span = new CharacterSpan(start == 0 ? 1 : start, Math.max(length, 0));
          out.put(
              row,
              text.data(),
              Utf8.offset(text, row, characters, span.from(characters)),
              Utf8.offset(text, row, characters, span.to(characters)));
        });
  }

  private static Node<?> position(Arguments call) {
    Texts text = call.text(0);
    Texts part = call.text(1);
    Numbers starts = call.numberOr(2, 1);
    Numbers occurrences = call.numberOr(3, 1);
    return call.map(
        new Numbers(),
        (row, out) -> {
          int start = Decimals.whole(starts, row, "the start");
          int nth = Decimals.whole(occurrences, row, "the occurrence");
          out.set(row, position(Utf8.decode(text, row), Utf8.decode(part, row), start, nth), 0);
        });
  }

  private static int position(String text, String part, int start, int nth) {
    int characters = text.codePointCount(0, text.length());
    int first = start < 0 ? characters + start : Math.max(start, 1) - 1;
    if (part.isEmpty() || nth < 1 || first < 0 || first >= characters) {
      return 0;
    }
    int at = text.offsetByCodePoints(0, first) + (start < 0 ? 1 : -1);
    for (int left = nth; left > 0; left--) {
      at = start < 0 ? text.lastIndexOf(part, at - 1) : text.indexOf(part, at + 1);
      if (at < 0) {
        return 0;
      }
    }
    return text.codePointCount(0, at) + 1;
  }

  private static Node<?> length(Arguments call) {
    Texts text = call.text(0);
    return call.map(new Numbers(), (row, out) -> out.set(row, Utf8.length(text, row), 0));
  }

  private static Node<?> trim(Arguments call) {
    Texts text = call.text(0);
    return call.map(
        new Texts(),
        (row, out) -> {
          int start = Bytes.skipBlanks(text.data(), text.start(row), text.end(row));
          out.put(row, text.data(), start, Bytes.dropBlanks(text.data(), start, text.end(row)));
        });
  }

  private static Node<?> inCase(Arguments call, LetterCase letterCase) {
    Texts text = call.text(0);
    return call.map(new Texts(), (row, out) -> letterCase.convert(text, row, out));
  }

  private static Node<?> replace(Arguments call) {
    Texts text = call.text(0);
    Texts old = call.text(1);
    Texts replacement = call.text(2);
    return call.map(new Texts(), (row, out) -> replace(text, old, replacement, row, out));
  }

  private static void replace(Texts text, Texts old, Texts replacement, int row, Texts out) {
    int start = out.reserve(text.length(row));
    int at = start;
    int done = 0;
    int found = old.length(row) == 0 ? -1 : text.find(row, 0, old);
    for (; found >= 0; found = text.find(row, done, old)) {
      out.reserve((long) at - start + text.length(row) - done + replacement.length(row));
      at = Bytes.copy(text.data(), text.start(row) + done, found - done, out.data(), at);
      at = replacement.copyTo(row, out.data(), at);
      done = found + old.length(row);
    }
    int rest = text.length(row) - done;
    out.finish(row, Bytes.copy(text.data(), text.start(row) + done, rest, out.data(), at));
  }

  private static Node<?> format(Arguments call) {
    String format = call.literal(0);
    var joined = new Concatenation();
    int next = 1;
    int done = 0;
    for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', done)) {
      joined.add(format.substring(done, at));
      done = at + 2;
      if (format.startsWith("%%", at)) {
        joined.add("%");
      } else if (!format.startsWith("%s", at)) {
        throw call.mistake(0, "format_strings takes %s for a value and %% for a percent sign");
      } else if (next++ < call.count()) {
        joined.add(call.binder().text(call.get(next - 1)));
      }
    }
    if (next != call.count()) {
      throw call.mistake(
          0, "the format has " + (next - 1) + " %s, but the call gives " + (call.count() - 1));
    }
    return joined.add(format.substring(done)).bind(call.binder().frame());
  }
}
