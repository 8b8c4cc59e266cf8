package org.sluice.engine.function;

import static org.sluice.engine.function.Parameter.choice;
import static org.sluice.engine.function.Parameter.number;
import static org.sluice.engine.function.Parameter.text;

import java.math.BigDecimal;
import java.util.List;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Effect;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Node;
import org.sluice.engine.mask.Bands;
import org.sluice.engine.mask.Mask;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;

/** The protection functions that need no secret. */
final class MaskFunctions {
  static final List<FunctionSpec> ALL =
      List.of(
          ReplaceChars.SPEC,
          FunctionSpec.named(
                  "mask",
                  "Masks the value, or all of it but so many characters at one end; one that has no more is masked whole. KEEP_FORMAT spares all but letters and digits. An empty character deletes.")
              .takes(
                  text("value"),
                  text("character").asLiteral(),
                  choice("mode", List.of("ALL", "KEEP_FIRST", "KEEP_LAST")),
                  number("count").asLiteral().asOptional(),
                  choice("format", List.of("KEEP_FORMAT")).asOptional())
              .having(Effect.HIDES)
              .example("\"Marguerite\", \"*\", \"KEEP_FIRST\", 3", "Mar*******")
              .example("\"555-0142\", \"#\", \"KEEP_LAST\", 2, \"KEEP_FORMAT\"", "###-##42")
              .example("\"Al\", \"*\", \"KEEP_FIRST\", 3", "**")
              .gives(ValueType.TEXT, MaskFunctions::mask),
          FunctionSpec.named(
                  "mask_email",
                  "Masks an address but for its @, its domain's dots and perhaps some characters of its name. What is no address is masked whole.")
              .takes(
                  text("value"),
                  text("character").asLiteral(),
                  choice("mode", List.of("KEEP_FIRST", "KEEP_LAST")).asOptional(),
                  number("count").asLiteral())
              .having(Effect.HIDES)
              .example("\"ida.berg@example.org\", \"*\", \"KEEP_FIRST\", 2", "id******@*******.***")
              .example("\"none\", \"*\"", "****")
              .gives(ValueType.TEXT, MaskFunctions::maskEmail),
          FunctionSpec.named(
                  "generalize",
                  "The label of the first range of numbers or ISO dates that holds the value; else a last label without a range, else NULL. A square bracket includes its end.")
              .takes(
                  text("value"),
                  text("range").asLiteral().suggesting(List.of("[0,17]=minor", "[65,)=senior")))
              .repeatingLast(1)
              .having(Effect.HIDES)
              .example("42, \"[0,18)=minor\", \"[18,65)=adult\", \"senior\"", "adult")
              .example(
                  "\"1987-06-05\", \"(,1979-12-31]=earlier\", \"[1980-01-01,1989-12-31]=1980s\"",
                  "1980s")
              .gives(ValueType.TEXT, MaskFunctions::generalize));

  private MaskFunctions() {}

  private static Node<?> mask(Arguments call) {
    Texts text = call.text(0);
    Mask mask = maskOf(call);
    if (call.count() < 5) {
      return call.map(new Texts(), (row, out) -> mask.maskText(text, row, out));
    }
    Frame.Counter unchanged = call.unchangedCounter();
    return call.map(
        new Texts(),
        (row, out) -> {
          mask.maskInFormat(text, row, out);
          if (Mask.isAllFormat(text, row) && !text.isBlank(row)) {
            unchanged.increment();
          }
        });
  }

  private static Node<?> maskEmail(Arguments call) {
    Texts text = call.text(0);
    Mask mask = maskOf(call);
    return call.map(new Texts(), (row, out) -> mask.maskEmail(text, row, out));
  }

  private static Mask maskOf(Arguments call) {
    String filler = call.literal(1);
    if (filler.codePointCount(0, filler.length()) > 1) {
      throw call.mistake(1, "a mask is one character, such as \"*\", or \"\" to delete");
    }
    int kept = call.count() > 3 ? call.wholeLiteral(3, "the count") : 0;
    if (kept < 0) {
      throw call.mistake(3, "the count must be 0 or more");
    }
    return new Mask(
        filler, call.count() > 2 ? Mask.Keep.valueOf(call.word(2)) : Mask.Keep.ALL, kept);
  }

  private static Node<?> generalize(Arguments call) {
    var bands = new Bands(call.literalsFrom(1));
    if (!bands.areOfDates()) {
      if (call.get(0).type().kind().isTemporal()) {
        throw call.mistake(1, "the value is no number, so its ranges must be of ISO dates");
      }
      Numbers numbers = call.number(0);
      return call.map(new Texts(), (row, out) -> bands.putLabel(numbers.decimal(row), row, out));
    }
    call.requireDay(0);
    Moments dates =
        call.use(call.binder().moment(call.get(0), ValueType.of(DataType.ISO_TIMESTAMP)));
    return call.map(
        new Texts(),
        (row, out) ->
            bands.putLabel(
                BigDecimal.valueOf(Math.floorDiv(dates.second(row), Moments.SECONDS_PER_DAY)),
                row,
                out));
  }
}
