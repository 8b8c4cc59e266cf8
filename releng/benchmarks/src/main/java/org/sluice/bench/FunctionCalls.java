package org.sluice.bench;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sluice.engine.function.FunctionSpec;
import org.sluice.engine.function.Functions;

/** The catalog's examples, with a field of {@link FunctionRates} in place of a fixed value. */
final class FunctionCalls {
  private static final Pattern ARGUMENT = Pattern.compile("\"[^\"]*\"|(?<=[( ])-?[\\d.]+");

  /** By the start of a signature, the fields of the forms that a name or an amount would not do. */
  private static final Map<String, String> FIELDS =
      Map.ofEntries(
          Map.entry("exp(", "rate"),
          Map.entry("pow(", "rate"),
          Map.entry("linear(", "rate"),
          Map.entry("blur_", "age"),
          Map.entry("change_dt(text", "dotted"),
          Map.entry("mask_email(", "email"),
          Map.entry("enc_fp_card(", "card"),
          Map.entry("dec_fp_card(", "card"),
          Map.entry("enc_fp_number(", "pay"),
          Map.entry("dec_fp_number(", "pay"),
          Map.entry("decode_hex(", "hex"),
          Map.entry("decode_base64(", "base64"),
          Map.entry("dec_aes128(", "aes128"),
          Map.entry("dec_aes256(", "aes256"));

  private FunctionCalls() {}

  /** A call of each form of each function. */
  static Stream<String> all() {
    return Functions.all().stream().map(FunctionCalls::call);
  }

  private static String call(FunctionSpec form) {
    if (form.examples().isEmpty()) {
      return form.name() + "()";
    }
    String call = form.examples().getFirst().call();
    List<MatchResult> arguments = ARGUMENT.matcher(call).results().toList();
    for (int i = 0; i < arguments.size(); i++) {
      MatchResult argument = arguments.get(i);
      if (!form.parameter(i).literal()) {
        return call.substring(0, argument.start())
            + field(form, argument.group())
            + call.substring(argument.end());
      }
    }
    return call;
  }

  private static String field(FunctionSpec form, String value) {
    String alike =
        value.matches("\"\\d{4}-\\d\\d-\\d\\d.*")
            ? "born"
            : value.startsWith("\"") ? "name" : "pay";
    return FIELDS.entrySet().stream()
        .filter(entry -> form.signature().startsWith(entry.getKey()))
        .map(Map.Entry::getValue)
        .findAny()
        .orElse(alike);
  }
}
