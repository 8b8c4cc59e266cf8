package org.sluice.engine.cipher;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import javax.crypto.Cipher;
import javax.crypto.ShortBufferException;
import org.sluice.engine.secret.Primitives;

/** The AES function under one key. A block is two big-endian words. */
final class Aes {
  static final int BLOCK = 16;

  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

  private final Cipher cipher;
  private final byte[] single = new byte[BLOCK];
  private final byte[] result = new byte[BLOCK];

  Aes(byte[] key) {
    cipher = Primitives.aesBlocks(key);
  }

  static long high(byte[] data, int at) {
    return (long) WORDS.get(data, at);
  }

  static long low(byte[] data, int at) {
    return high(data, at + Long.BYTES);
  }

  static void put(long high, long low, byte[] data, int at) {
    WORDS.set(data, at, high);
    WORDS.set(data, at + Long.BYTES, low);
  }

  /** Enciphers one block. The next call overwrites the result. */
  byte[] encrypt(long high, long low) {
    put(high, low, single, 0);
    encrypt(single, 1, result);
    return result;
  }

  /** Enciphers many blocks, each by itself, which costs far less than a call for each. */
  void encrypt(byte[] blocks, int count, byte[] out) {
    try {
      cipher.update(blocks, 0, count * BLOCK, out, 0);
    } catch (ShortBufferException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** Goes on with a CBC-MAC over whole blocks, and returns its state, as {@link #encrypt} does. */
  byte[] chain(byte[] start, byte[] data, int from, int to) {
    byte[] state = start;
    for (int at = from; at < to; at += BLOCK) {
      state = encrypt(high(state, 0) ^ high(data, at), low(state, 0) ^ low(data, at));
    }
    return state;
  }
}
