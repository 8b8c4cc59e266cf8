package org.sluice.engine.cipher;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.function.UnaryOperator;
import javax.crypto.Mac;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.secret.MasterKey;
import org.sluice.engine.secret.Primitives;

/** A digest, or with a key its HMAC, in lower-case hex. */
public final class Hash {
  private static final byte[] HEX_DIGITS = "0123456789abcdef".getBytes(StandardCharsets.US_ASCII);

  private final UnaryOperator<byte[]> function;

  private Hash(UnaryOperator<byte[]> function) {
    this.function = function;
  }

  /** The algorithm is named as in {@link MessageDigest}. */
  public static Hash plain(String algorithm) {
    return new Hash(Primitives.digest(algorithm)::digest);
  }

  /** Takes the key as it is, so that other programs can compute the same. */
  public static Hash keyed(String algorithm, MasterKey key) {
    Mac mac = Primitives.hmac(algorithm, key.bits());
    return new Hash(mac::doFinal);
  }

  public void put(Texts values, int row, Texts out) {
    byte[] digest = function.apply(values.bytes(row));
    int at = out.reserve(2L * digest.length);
    byte[] data = out.data();
    for (byte each : digest) {
      data[at++] = HEX_DIGITS[(each >> 4) & 0xF];
      data[at++] = HEX_DIGITS[each & 0xF];
    }
    out.finish(row, at);
  }
}
