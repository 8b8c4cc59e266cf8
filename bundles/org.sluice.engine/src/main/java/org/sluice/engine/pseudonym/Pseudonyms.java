package org.sluice.engine.pseudonym;

import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.cipher.KeyedNumbers;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.fake.Composition;
import org.sluice.engine.fake.FakeKind;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.secret.MasterKey;

/** Gives each value its pseudonym. One thread uses an instance. */
public final class Pseudonyms {
  /** Lower case only, as many databases compare without regard to case. */
  private static final byte[] BASE_32 =
      "abcdefghijklmnopqrstuvwxyz234567".getBytes(StandardCharsets.US_ASCII);

  private static final int BITS_PER_CHARACTER = 5;
  private static final int CHARACTERS_PER_NUMBER = 8;
  private static final int SUFFIX_LENGTH = 1 + 2 * CHARACTERS_PER_NUMBER;

  private final Candidates candidates;
  private final KeyedNumbers numbers;
  private final Texts plain = new Texts();

  private Pseudonyms(Candidates candidates, MasterKey key, String name) {
    this.candidates = candidates;
    this.numbers = new KeyedNumbers(key, "pseudonym " + name);
  }

  /** From the word lists of a fake kind or, if there is none of that name, from a set file. */
  public static Pseudonyms from(Expr.Literal source, MasterKey key, Resources run) {
    FakeKind kind = FakeKind.named(source.text()).orElse(null);
    if (kind == null) {
      return new Pseudonyms(setFile(source, run), key, "set");
    }
    Composition words = run.shared(kind, Composition.class, kind::load);
    return new Pseudonyms(words::put, key, kind.word());
  }

  private static Candidates setFile(Expr.Literal source, Resources run) {
    String path = source.text().replace('\\', '/');
    if (path.matches("[\\w ]+") && isMissing(path, run)) {
      throw new JobFailure(
          path
              + " is neither a set file nor one of the kinds "
              + String.join(", ", FakeKind.words()));
    }
    return SortedSetFile.of(path, source.at(), run);
  }

  private static boolean isMissing(String path, Resources run) {
    try {
      run.file(path);
      return false;
    } catch (JobFailure unreadable) {
      return unreadable.getCause() instanceof NoSuchFileException;
    }
  }

  public void put(Texts values, int row, Texts out) {
    candidates.put(numbers.of(values.data(), values.start(row), values.end(row)), out, row);
  }

  /** Adds 80 keyed bits: at the end or, so that an address stays one, before its at sign. */
  public void putUnique(Texts values, int row, Texts out) {
    plain.reset(row + 1);
    put(values, row, plain);
    byte[] from = plain.data();
    int start = plain.start(row);
    int split = Bytes.find(from, start, plain.end(row), (byte) '@');
    int at = out.reserve((long) plain.length(row) + SUFFIX_LENGTH);
    byte[] data = out.data();
    at = Bytes.copy(from, start, split - start, data, at);
    data[at++] = '-';
    at = spell(numbers.getAsLong(), data, at);
    at = spell(numbers.getAsLong(), data, at);
    out.finish(row, Bytes.copy(from, split, plain.end(row) - split, data, at));
  }

  private static int spell(long number, byte[] data, int start) {
    for (int i = 0; i < CHARACTERS_PER_NUMBER; i++) {
      data[start + i] =
          BASE_32[
              (int) ((number << (i * BITS_PER_CHARACTER)) >>> (Long.SIZE - BITS_PER_CHARACTER))];
    }
    return start + CHARACTERS_PER_NUMBER;
  }
}
