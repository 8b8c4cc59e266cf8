package org.sluice.engine.secret;

import java.util.HexFormat;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Secret;
import org.sluice.engine.resource.Portable;
import org.sluice.engine.resource.StretchedKeys;

/** 256 secret bits, from which each purpose derives a key of its own. */
public final class MasterKey implements Portable {
  /** Starts a key that is given as its 64 hex digits. */
  public static final String HEX = "hex:";

  private static final String DERIVATION_SALT = "sluice key";
  private static final String PASSPHRASE_SALT = "sluice passphrase";
  private static final int PASSPHRASE_ITERATIONS = 600_000;
  private static final int FINGERPRINT_BYTES = 8;

  private final byte[] bits;

  public MasterKey(byte[] bits) {
    this.bits = bits.clone();
  }

  /** Reads hex digits, or stretches a passphrase, which takes a moment. */
  static MasterKey of(Secret resolved, String role, StretchedKeys known) {
    if (isMalformedHex(resolved)) {
      throw new JobFailure(role + " starts with hex:, which exactly 64 hex digits must follow");
    }
    String digits = resolved.after(HEX);
    return new MasterKey(
        digits != null
            ? HexFormat.of().parseHex(digits)
            : known.of(resolved, () -> stretch(resolved)));
  }

  private static byte[] stretch(Secret passphrase) {
    return Primitives.pbkdf2(passphrase.spelling(), PASSPHRASE_SALT, PASSPHRASE_ITERATIONS);
  }

  /** Whether a key is meant as hex digits, and is not 64 of them. */
  public static boolean isMalformedHex(Secret key) {
    String digits = key.after(HEX);
    return digits != null && !digits.matches("\\p{XDigit}{64}");
  }

  /** The key itself, for the constructions that other programs must be able to match. */
  public byte[] bits() {
    return bits.clone();
  }

  /**
   * A key for one purpose. In HKDF the master key is the message and not the HMAC key, so no input
   * to a keyed {@code hash_sha2} can yield a derived key.
   */
  public byte[] derive(String purpose, int length) {
    return Primitives.hkdf(bits, DERIVATION_SALT, purpose, length);
  }

  public byte[] derive(String purpose) {
    return derive(purpose, Primitives.KEY_BYTES);
  }

  /** 16 hex digits that tell keys apart, and from which the key cannot be worked out. */
  public String fingerprint() {
    return HexFormat.of().formatHex(derive("fingerprint", FINGERPRINT_BYTES));
  }
}
