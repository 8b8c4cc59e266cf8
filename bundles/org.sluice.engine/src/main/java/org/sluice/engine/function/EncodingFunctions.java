package org.sluice.engine.function;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.plan.ValueType;

/** Functions that spell a value's bytes in hex or Base64. They hide nothing. */
final class EncodingFunctions {
  static final List<FunctionSpec> ALL =
      List.of(
          coding(
              "encode_hex",
              "The value's UTF-8 bytes in lower-case hex.",
              "Zoë",
              "5a6fc3ab",
              bytes -> HexFormat.of().formatHex(bytes).getBytes(ISO_8859_1)),
          coding(
              "decode_hex",
              "The bytes that hex digits spell.",
              "5A6FC3AB",
              "Zoë",
              bytes -> HexFormat.of().parseHex(new String(bytes, ISO_8859_1))),
          coding(
              "encode_base64",
              "The value's UTF-8 bytes in Base64.",
              "Zoë",
              "Wm/Dqw==",
              bytes -> Base64.getEncoder().encode(bytes)),
          coding(
              "decode_base64",
              "The bytes that Base64 text spells.",
              "Wm/Dqw==",
              "Zoë",
              bytes -> Base64.getDecoder().decode(bytes)));

  private EncodingFunctions() {}

  private static FunctionSpec coding(
      String name, String summary, String argument, String result, UnaryOperator<byte[]> coder) {
    return FunctionSpec.named(name, summary)
        .takes(Parameter.text("text"))
        .example('"' + argument + '"', result)
        .gives(ValueType.TEXT, call -> bind(call, name, coder));
  }

  private static Node<?> bind(Arguments call, String name, UnaryOperator<byte[]> coder) {
    Texts text = call.text(0);
    return call.map(
        new Texts(),
        (row, out) -> {
          try {
            out.put(row, coder.apply(text.bytes(row)));
          } catch (IllegalArgumentException _) {
            throw BadValue.unreadable(text, row, "is not what " + name + " can read");
          }
        });
  }
}
