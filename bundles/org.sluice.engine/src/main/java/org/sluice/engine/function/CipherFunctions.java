package org.sluice.engine.function;

import static org.sluice.engine.function.Parameter.key;
import static org.sluice.engine.function.Parameter.number;
import static org.sluice.engine.function.Parameter.text;

import java.util.Base64;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.cipher.Siv;
import org.sluice.engine.eval.Effect;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Node;
import org.sluice.engine.fpe.AlphanumericFormat;
import org.sluice.engine.fpe.AsciiFormat;
import org.sluice.engine.fpe.CardFormat;
import org.sluice.engine.fpe.Format;
import org.sluice.engine.fpe.FormatCipher;
import org.sluice.engine.fpe.NumberFormat;
import org.sluice.engine.plan.ValueType;

/** The protection functions that can be undone with their key. */
final class CipherFunctions {
  static final List<FunctionSpec> ALL =
      Stream.of(
              inFormat(
                  "fp_aes256_alphanum",
                  "Encrypts each letter and digit within its script and case, and keeps all else. Six or more digits alone are NIST FF1.",
                  AlphanumericFormat::new,
                  "123-45-6789",
                  "046-26-7250"),
              inFormat(
                  "fp_aes256_ascii",
                  "Encrypts printable ASCII to printable ASCII of the same length, and other letters within their script.",
                  AsciiFormat::new,
                  "QX-4471",
                  "W7$l~gE"),
              inFormat(
                  "fp_card",
                  "Encrypts a card number to another with the same first six digits that also passes the Luhn check.",
                  CardFormat::new,
                  "4111 1111 1111 1111",
                  "4111 1117 6354 0765"),
              ofNumbers(
                  "Encrypts a number to another with as many digits, the same sign and no new leading zero, for a number column.",
                  "104729",
                  "387104"),
              authenticated(128, "Ida", "+3N//kgxQIuKuEGxIqNmqVgkRw=="),
              authenticated(256, "Ida", "Hwwp+tztkXJq7uaqauay2o7XUQ=="))
          .flatMap(List::stream)
          .toList();

  private CipherFunctions() {}

  private static FunctionSpec.Builder encrypting(
      String name, String summary, Effect effect, String plain, String cipher) {
    return FunctionSpec.named("enc_" + name, summary)
        .takes(text("value"), key())
        .having(effect)
        .example('"' + plain + '"', cipher);
  }

  private static FunctionSpec.Builder decrypting(String name, String plain, String cipher) {
    return FunctionSpec.named("dec_" + name, "Undoes enc_" + name + ", given the same key.")
        .takes(text("value"), key())
        .having(Effect.DECRYPTS)
        .example('"' + cipher + '"', plain);
  }

  private static List<FunctionSpec> inFormat(
      String name, String summary, Supplier<Format> format, String plain, String cipher) {
    return List.of(
        encrypting(name, summary, Effect.ENCRYPTS_AS_TEXT, plain, cipher)
            .gives(ValueType.TEXT, call -> permute(call, format.get(), false)),
        decrypting(name, plain, cipher)
            .gives(ValueType.TEXT, call -> permute(call, format.get(), true)));
  }

  private static List<FunctionSpec> ofNumbers(String summary, String plain, String cipher) {
    return List.of(
        encrypting("fp_number", summary, Effect.ENCRYPTS, plain, cipher)
            .takes(number("value"), key())
            .gives(
                Arguments::numberTypeOfFirst,
                call -> permute(call, new NumberFormat(call.resultType()), false)),
        decrypting("fp_number", plain, cipher)
            .takes(number("value"), key())
            .gives(
                Arguments::numberTypeOfFirst,
                call -> permute(call, new NumberFormat(call.resultType()), true)));
  }

  private static List<FunctionSpec> authenticated(int bits, String plain, String cipher) {
    String name = "aes" + bits;
    String summary =
        "Encrypts with AES-"
            + bits
            + "-SIV, in Base64. Equal values give equal results, and decrypting with a wrong key fails.";
    return List.of(
        encrypting(name, summary, Effect.ENCRYPTS, plain, cipher)
            .gives(ValueType.TEXT, call -> seal(call, bits)),
        decrypting(name, plain, cipher).gives(ValueType.TEXT, call -> unseal(call, bits)));
  }

  private static Node<?> permute(Arguments call, Format format, boolean inverse) {
    Texts text = call.text(0);
    Supplier<FormatCipher> cipher =
        call.withKey((key, _) -> new FormatCipher(format, key, inverse));
    Frame.Counter unchanged = call.unchangedCounter();
    Node<Texts> started =
        call.map(
            new Texts(),
            (row, out) -> {
              if (!cipher.get().add(text, row, out) && !text.isBlank(row)) {
                unchanged.increment();
              }
            });
    return new Node<>(started.values(), rows -> cipher.get().finish(rows, started.evaluate(rows)));
  }

  private static Node<?> seal(Arguments call, int bits) {
    Texts text = call.text(0);
    Supplier<Siv> siv = siv(call, bits);
    return call.map(
        new Texts(),
        (row, out) -> out.put(row, Base64.getEncoder().encode(siv.get().encrypt(text.bytes(row)))));
  }

  private static Node<?> unseal(Arguments call, int bits) {
    Texts text = call.text(0);
    Supplier<Siv> siv = siv(call, bits);
    return call.map(
        new Texts(),
        (row, out) -> {
          if (text.isBlank(row)) {
            out.setNull(row);
            return;
          }
          byte[] plain = siv.get().decrypt(fromBase64(text, row));
          if (plain == null) {
            throw BadValue.unreadable(
                text, row, "cannot be decrypted: the key is wrong, or the value is damaged");
          }
          out.put(row, plain);
        });
  }

  /** A column may have padded it with blanks. */
  private static byte[] fromBase64(Texts text, int row) {
    try {
      return Base64.getDecoder().decode(text.string(row).strip());
    } catch (IllegalArgumentException _) {
      throw BadValue.unreadable(text, row, "cannot be decrypted, as it is not Base64");
    }
  }

  private static Supplier<Siv> siv(Arguments call, int bits) {
    return call.withKey((key, _) -> new Siv(key.derive("enc_aes" + bits, 2 * bits / Byte.SIZE)));
  }
}
