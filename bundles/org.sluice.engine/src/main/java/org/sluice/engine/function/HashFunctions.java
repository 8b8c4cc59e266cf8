package org.sluice.engine.function;

import static org.sluice.engine.function.Parameter.key;
import static org.sluice.engine.function.Parameter.text;

import java.util.List;
import java.util.function.Supplier;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.cipher.Hash;
import org.sluice.engine.eval.Effect;
import org.sluice.engine.eval.Node;
import org.sluice.engine.fake.FakeKind;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.pseudonym.Pseudonyms;

/** The protection functions that give each value a lasting stand-in, which cannot be undone. */
final class HashFunctions {
  static final List<FunctionSpec> ALL =
      List.of(
          hash("hash_md5", "MD5", "900150983cd24fb0d6963f7d28e17f72"),
          hash("hash_sha1", "SHA-1", "a9993e364706816aba3e25717850c26c9cd0d89d"),
          hash(
              "hash_sha2",
              "SHA-256",
              "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"),
          FunctionSpec.named(
                  "hmac_sha2",
                  "The value's HMAC-SHA-256 in lower-case hex, under your own key unless the call names another.")
              .takes(text("value"), key())
              .having(Effect.HIDES)
              .example(
                  "\"abc\"", "ce5a51ad3405c4f91156d930945061fa7cd7dc1f04ae89dee587b39dbabcd647")
              .gives(ValueType.TEXT, call -> hash(call, "SHA-256", true)),
          pseudonym(
                  "pseudonym",
                  "A realistic value of a fake kind, or from a set file, chosen by a keyed hash. Equal values get the same one in every job; different values may too.")
              .having(Effect.HIDES)
              .example("\"Ida Berg\", \"name\"", "Darius Conway")
              .gives(ValueType.TEXT, call -> pseudonym(call, false)),
          pseudonym(
                  "pseudonym_unique",
                  "The pseudonym with a keyed suffix, so that different values get different ones.")
              .having(Effect.IDENTIFIES)
              .example(
                  "\"ida@example.org\", \"email\"", "molly.pope67-r7qjc75u7wynkfsd@example.net")
              .gives(ValueType.TEXT, call -> pseudonym(call, true)));

  private HashFunctions() {}

  private static FunctionSpec hash(String name, String algorithm, String ofAbc) {
    return FunctionSpec.named(
            name,
            "The value's "
                + algorithm
                + " in lower-case hex or, with a key, its HMAC. Without a key it protects nothing that can be guessed.")
        .takes(text("value"), key())
        .having(call -> call.key() == null ? Effect.HASHES_WITHOUT_KEY : Effect.HIDES)
        .example("\"abc\"", ofAbc)
        .gives(ValueType.TEXT, call -> hash(call, algorithm, call.namesKey()));
  }

  private static Node<?> hash(Arguments call, String algorithm, boolean keyed) {
    Texts text = call.text(0);
    Supplier<Hash> hash =
        keyed
            ? call.withKey((key, _) -> Hash.keyed(algorithm, key))
            : call.resource(_ -> Hash.plain(algorithm));
    return call.map(new Texts(), (row, out) -> hash.get().put(text, row, out));
  }

  private static FunctionSpec.Builder pseudonym(String name, String summary) {
    return FunctionSpec.named(name, summary)
        .takes(text("value"), text("source").asLiteral().suggesting(FakeKind.words()), key());
  }

  private static Node<?> pseudonym(Arguments call, boolean unique) {
    Texts text = call.text(0);
    Expr.Literal source = call.literalsFrom(1).getFirst();
    Supplier<Pseudonyms> pseudonyms = call.withKey((key, run) -> Pseudonyms.from(source, key, run));
    return unique
        ? call.map(new Texts(), (row, out) -> pseudonyms.get().putUnique(text, row, out))
        : call.map(new Texts(), (row, out) -> pseudonyms.get().put(text, row, out));
  }
}
