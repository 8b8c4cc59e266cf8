package org.sluice.engine.cipher;

import java.security.MessageDigest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** AES-SIV, of RFC 5297, without associated data: deterministic and authenticated. */
public final class Siv {
  private static final int BLOCKS_AT_ONCE = 64;

  /** The bits of the tag's second word that start the counter. */
  private static final long COUNTER_BITS = 0x7FFFFFFF7FFFFFFFL;

  private final Cmac cmac;
  private final Aes aes;
  private final byte[] longMask;
  private final byte[] shortMask;
  private final byte[] counters = new byte[BLOCKS_AT_ONCE * Aes.BLOCK];
  private final byte[] stream = new byte[counters.length];

  /** The key is two AES keys, one after the other. */
  public Siv(byte[] key) {
    cmac = new Cmac(Arrays.copyOf(key, key.length / 2));
    aes = new Aes(Arrays.copyOfRange(key, key.length / 2, key.length));
    longMask = cmac.of(new byte[Aes.BLOCK], 0, Aes.BLOCK).clone();
    shortMask = Cmac.doubled(longMask);
  }

  /** The tag, then the ciphertext. */
  public byte[] encrypt(byte[] plain) {
    byte[] sealed = Arrays.copyOf(tag(plain), Aes.BLOCK + plain.length);
    System.arraycopy(plain, 0, sealed, Aes.BLOCK, plain.length);
    applyStream(sealed, sealed, Aes.BLOCK);
    return sealed;
  }

  /** Null unless this key made exactly these bytes. */
  public byte @Nullable [] decrypt(byte[] sealed) {
    if (sealed.length < Aes.BLOCK) {
      return null;
    }
    byte[] plain = Arrays.copyOfRange(sealed, Aes.BLOCK, sealed.length);
    applyStream(sealed, plain, 0);
    return MessageDigest.isEqual(tag(plain), Arrays.copyOf(sealed, Aes.BLOCK)) ? plain : null;
  }

  private byte[] tag(byte[] plain) {
    byte[] message = Arrays.copyOf(plain, Math.max(plain.length, Aes.BLOCK));
    byte[] mask = longMask;
    if (plain.length < Aes.BLOCK) {
      message[plain.length] = Cmac.PADDING;
      mask = shortMask;
    }
    xor(mask, Aes.BLOCK, message, message.length - Aes.BLOCK);
    return cmac.of(message, 0, message.length);
  }

  private void applyStream(byte[] tag, byte[] data, int from) {
    long high = Aes.high(tag, 0);
    long counter = Aes.low(tag, 0) & COUNTER_BITS;
    for (int at = from; at < data.length; at += stream.length) {
      int length = Math.min(stream.length, data.length - at);
      int blocks = Math.ceilDiv(length, Aes.BLOCK);
      for (int i = 0; i < blocks; i++) {
        Aes.put(high, counter++, counters, i * Aes.BLOCK);
      }
      aes.encrypt(counters, blocks, stream);
      xor(stream, length, data, at);
    }
  }

  private static void xor(byte[] mask, int length, byte[] data, int at) {
    for (int i = 0; i < length; i++) {
      data[at + i] ^= mask[i];
    }
  }
}
