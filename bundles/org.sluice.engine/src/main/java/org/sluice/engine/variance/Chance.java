package org.sluice.engine.variance;

import java.util.function.LongSupplier;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.cipher.KeyedNumbers;
import org.sluice.engine.random.Dice;
import org.sluice.engine.secret.MasterKey;

/** Where one thread's variance gets the numbers that decide a result. */
@FunctionalInterface
public interface Chance {
  /** The numbers for a row, whose value these bytes stand for. */
  LongSupplier of(int row, byte[] message, int from, int to);

  /** Equal values get equal numbers, in every job that has this secret and this purpose. */
  static Chance byValue(MasterKey secret, String purpose) {
    var numbers = new KeyedNumbers(secret, purpose);
    return (_, message, from, to) -> numbers.of(message, from, to);
  }

  /** Each record gets its own. Dice are no cipher, so they only name the record. */
  static Chance byRecord(MasterKey secret, Dice dice) {
    var numbers = new KeyedNumbers(secret, "variance");
    var name = new byte[Long.BYTES];
    return (row, _, _, _) -> {
      Bytes.putWord(name, 0, dice.roll(row).getAsLong());
      return numbers.of(name, 0, name.length);
    };
  }
}
