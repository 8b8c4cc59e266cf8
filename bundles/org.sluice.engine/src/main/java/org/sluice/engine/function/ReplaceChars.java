package org.sluice.engine.function;

import static org.sluice.engine.function.Parameter.number;
import static org.sluice.engine.function.Parameter.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;
import org.sluice.engine.eval.Effect;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.RowRule;
import org.sluice.engine.plan.ValueType;

/** {@code replace_chars}, which overwrites spans of a value. */
final class ReplaceChars implements RowRule<Texts> {
  static final FunctionSpec SPEC =
      FunctionSpec.named(
              "replace_chars",
              "Overwrites spans of the value, or all of it, with a character, by default *. A negative start counts from the end.")
          .takes(
              text("value"),
              text("character").asLiteral().asOptional(),
              number("start").asLiteral().asOptional(),
              number("length").asLiteral(),
              text("character").asLiteral().asOptional(),
              number("start").asLiteral(),
              number("length").asLiteral())
          .repeatingLast(3)
          .having(Effect.HIDES)
          .example("\"4000123412349876\", \"*\", 1, 12", "************9876")
          .example("\"20-555 71\", \"*\", 1, 2, \"#\", -2, 2", "**-555 ##")
          .example("\"Zoë\"", "***")
          .gives(ValueType.TEXT, ReplaceChars::bind);

  private static final CharacterSpan EVERYTHING = new CharacterSpan(1, Integer.MAX_VALUE);

  private final Texts text;
  private final Mask[] masks;
  private final Mask[] whenUnreached;
  private final boolean asciiMasks;
  private final Frame.Counter unreached;

  private record Mask(int character, CharacterSpan span) {}

  private ReplaceChars(Arguments call, List<Mask> masks) {
    boolean personal = call.isPersonal(0);
    this.text = call.text(0);
    this.masks = masks.toArray(new Mask[0]);
    this.whenUnreached =
        personal ? new Mask[] {new Mask(this.masks[0].character(), EVERYTHING)} : this.masks;
    this.asciiMasks = masks.stream().allMatch(mask -> mask.character() < 0x80);
    this.unreached =
        call.counter(
            "too short for replace_chars, and " + (personal ? "masked whole" : "left unmasked"));
  }

  private static Node<?> bind(Arguments call) {
    var masks = new ArrayList<Mask>();
    if (call.count() <= 2) {
      masks.add(new Mask(call.count() == 1 ? '*' : character(call, 1), EVERYTHING));
    }
    for (int i = 1; i + 2 < call.count(); i += 3) {
      masks.add(new Mask(character(call, i), span(call, i + 1)));
    }
    return call.map(new Texts(), new ReplaceChars(call, masks));
  }

  private static int character(Arguments call, int index) {
    String text = call.literal(index);
    if (text.codePointCount(0, text.length()) != 1) {
      throw call.mistake(index, "replace_chars masks with one character, such as \"*\"");
    }
    return text.codePointAt(0);
  }

  private static CharacterSpan span(Arguments call, int index) {
    int start = call.wholeLiteral(index, "the start");
    int length = call.wholeLiteral(index + 1, "the length");
    if (start == 0) {
      throw call.mistake(index, "the start counts from 1, or from -1 at the end");
    }
    if (length < 1) {
      throw call.mistake(index + 1, "the length must be at least 1");
    }
    return new CharacterSpan(start, length);
  }

  @Override
  public void compute(int row, Texts out) {
    int characters = Utf8.length(text, row);
    Mask[] applied = masks;
    if (!reaches(row, characters) && !text.isBlank(row)) {
      unreached.increment();
      applied = whenUnreached;
    }
    if (asciiMasks && characters == text.length(row)) {
      maskBytes(row, applied, out);
    } else {
      maskCodePoints(row, applied, out);
    }
  }

  /** A span that covers only the blanks at an end, as in a fixed column, hides nothing. */
  private boolean reaches(int row, int characters) {
    int start = Bytes.skipBlanks(text.data(), text.start(row), text.end(row));
    int from = start - text.start(row);
    int to = characters - (text.end(row) - Bytes.dropBlanks(text.data(), start, text.end(row)));
    for (Mask mask : masks) {
      if (Math.max(from, mask.span().from(characters)) < Math.min(to, mask.span().to(characters))) {
        return true;
      }
    }
    return false;
  }

  private void maskBytes(int row, Mask[] applied, Texts out) {
    out.copy(row, text);
    int start = out.start(row);
    int length = out.length(row);
    for (Mask mask : applied) {
      CharacterSpan span = mask.span();
      Bytes.fill(
          out.data(), start + span.from(length), start + span.to(length), (byte) mask.character());
    }
  }

  private void maskCodePoints(int row, Mask[] applied, Texts out) {
    int[] points = text.string(row).codePoints().toArray();
    for (Mask mask : applied) {
      CharacterSpan span = mask.span();
      Arrays.fill(points, span.from(points.length), span.to(points.length), mask.character());
    }
    out.put(row, new String(points, 0, points.length));
  }
}
