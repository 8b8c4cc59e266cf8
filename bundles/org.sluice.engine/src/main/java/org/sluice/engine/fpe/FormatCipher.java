package org.sluice.engine.fpe;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.alphabet.Alphabet;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.cipher.Ff1;
import org.sluice.engine.secret.MasterKey;

/**
 * Encrypts or decrypts a column in one format. Each value is copied at once; a short one then waits
 * for others, and is in the clear until {@link #finish}.
 */
public final class FormatCipher {
  private static final int CACHE_BITS = 12;

  private final Format format;
  private final boolean inverse;
  private final Ff1.Key standardKey;
  private final Ff1.Key derivedKey;
  private final Map<Construction, ShortValues> waiting = new EnumMap<>(Construction.class);
  private final @Nullable Shape[] knownShapes = new Shape[1 << CACHE_BITS];
  private final Places places = new Places();

  public FormatCipher(Format format, MasterKey key, boolean inverse) {
    this.format = format;
    this.inverse = inverse;
    this.standardKey = new Ff1.Key(key.bits());
    this.derivedKey = new Ff1.Key(key.derive(format.purpose()));
  }

  /**
   * Starts on a value, and says whether it has anything to change.
   *
   * @throws BadValue if it is not of the format
   */
  public boolean add(Texts values, int row, Texts out) {
    places.clear();
    format.read(values, row, out, places);
    if (places.count() == 0) {
      return false;
    }
    int slot = (int) (places.hashOfTweak() >>> (Long.SIZE - CACHE_BITS));
    Shape known = knownShapes[slot];
    if (known != null && places.hasTweak(known.tweak())) {
      enqueue(known, out);
    } else {
      addOfNewShape(slot, out);
    }
    return true;
  }

  /** Completes the values that were added for these rows. */
  public void finish(Rows rows, Texts out) {
    for (ShortValues values : waiting.values()) {
      values.flush(out.data(), inverse);
    }
    for (int i = 0; i < rows.count(); i++) {
      format.complete(out, rows.get(i));
    }
  }

  private void addOfNewShape(int slot, Texts out) {
    Alphabet[] alphabets = places.copyOfAlphabets();
    Construction construction = Construction.of(alphabets, format.hasStandardDigits());
    if (Shape.isShort(alphabets)) {
      var shape = new Shape(alphabets, places.copyOfTweak(), construction, keyOf(construction));
      knownShapes[slot] = shape;
      enqueue(shape, out);
    } else {
      LongValue.permute(places, alphabets, construction, keyOf(construction), inverse, out.data());
    }
  }

  private void enqueue(Shape shape, Texts out) {
    ShortValues values = waiting.get(shape.construction());
    if (values == null) {
      values = new ShortValues(shape.construction(), keyOf(shape.construction()));
      waiting.put(shape.construction(), values);
    }
    values.add(shape, places, out.data());
    if (values.isFull()) {
      values.flush(out.data(), inverse);
    }
  }

  private Ff1.Key keyOf(Construction construction) {
    return construction == Construction.DIGITS ? standardKey : derivedKey;
  }
}
