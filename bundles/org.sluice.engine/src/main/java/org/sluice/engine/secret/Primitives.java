package org.sluice.engine.secret;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import javax.crypto.Cipher;
import javax.crypto.KDF;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.HKDFParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** The JDK's cryptography, without its checked exceptions. What it returns is for one thread. */
public final class Primitives {
  /** The length of a key, and of a seed once it is hashed. */
  public static final int KEY_BYTES = 32;

  private Primitives() {}

  private interface Request<T> {
    T send() throws GeneralSecurityException;
  }

  public static MessageDigest digest(String algorithm) {
    return granted(() -> MessageDigest.getInstance(algorithm));
  }

  /** The HMAC of a digest, such as SHA-256. */
  public static Mac hmac(String digest, byte[] key) {
    String algorithm = "Hmac" + digest.replace("-", "");
    return granted(
        () -> {
          Mac mac = Mac.getInstance(algorithm);
          mac.init(new SecretKeySpec(key, algorithm));
          return mac;
        });
  }

  /** The bare AES function, on each block by itself, for the modes that are built from it. */
  public static Cipher aesBlocks(byte[] key) {
    return granted(
        () -> {
          Cipher cipher = Cipher.getInstance("AES/ECB/NoPadding");
          cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"));
          return cipher;
        });
  }

  /** HKDF-SHA-256. */
  static byte[] hkdf(byte[] secret, String salt, String info, int length) {
    HKDFParameterSpec parameters =
        HKDFParameterSpec.ofExtract()
            .addIKM(secret)
            .addSalt(salt.getBytes(UTF_8))
            .thenExpand(info.getBytes(UTF_8), length);
    return granted(() -> KDF.getInstance("HKDF-SHA256").deriveData(parameters));
  }

  /** PBKDF2 with HMAC-SHA-256. */
  static byte[] pbkdf2(String passphrase, String salt, int iterations) {
    var parameters =
        new PBEKeySpec(
            passphrase.toCharArray(), salt.getBytes(UTF_8), iterations, KEY_BYTES * Byte.SIZE);
    return granted(
        () ->
            SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                .generateSecret(parameters)
                .getEncoded());
  }

  private static <T> T granted(Request<T> request) {
    try {
      return request.send();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("this Java lacks a standard algorithm", e);
    }
  }
}
