package org.sluice.engine.random;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.LocalDate;
import java.util.List;
import java.util.function.LongSupplier;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.fake.Composition;
import org.sluice.engine.fake.Piece;
import org.sluice.engine.fake.WordList;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.ValueType;

/** The values of {@code RANDOM} fields. */
public final class RandomValues {
  private static final String DIGITS = "0123456789";
  private static final String UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final String LOWER = "abcdefghijklmnopqrstuvwxyz";

  /** Fixed, as a seeded job must give the same values on any day. */
  private static final LocalDate FIRST_DAY = LocalDate.of(2000, 1, 1);

  private static final LocalDate END_DAY = LocalDate.of(2030, 1, 1);

  private RandomValues() {}

  /** For one thread. */
  public static Piece of(Expr.Random random) {
    ValueType type = random.type();
    return switch (type.kind()) {
      case NUMBER -> new Amount(random.least(), random.most(), random.decimals());
      case TIME -> new MomentRange(type, 0, Moments.SECONDS_PER_DAY - 1);
      case DATE, TIMESTAMP -> new MomentRange(type, start(FIRST_DAY), start(END_DAY) - 1);
      case TEXT, CONDITION -> text(random);
    };
  }

  private static Piece text(Expr.Random random) {
    return switch (random.type().dataType()) {
      case IP_ADDRESS -> Composition.of("10.{0..255}.{0..255}.{1..254}", false);
      case BOOLEAN -> new WordList(List.of("false", "true"));
      case BINARY -> new Characters(DIGITS + "abcdef", 2, random);
      case DIGIT -> new Characters(DIGITS, 1, random);
      case UPPERCASE -> new Characters(UPPER, 1, random);
      case LOWERCASE -> new Characters(LOWER, 1, random);
      case ALPHA -> new Characters(UPPER + LOWER, 1, random);
      default -> new Characters(UPPER + LOWER + DIGITS, 1, random);
    };
  }

  private static long start(LocalDate day) {
    return day.toEpochDay() * Moments.SECONDS_PER_DAY;
  }

  private static int between(LongSupplier numbers, int least, int most) {
    return least + (int) Piece.pick(numbers, most - least + 1L);
  }

  /** Each length is as likely as any other. */
  private static final class Characters implements Piece {
    private final byte[] alphabet;
    private final int unit;
    private final int least;
    private final int most;

    /** The length is a multiple of the unit. */
    Characters(String alphabet, int unit, Expr.Random random) {
      this.alphabet = alphabet.getBytes(UTF_8);
      this.unit = unit;
      this.most = Math.max(1, random.most() / unit);
      this.least = Math.min(most, Math.ceilDiv(random.least(), unit));
    }

    @Override
    public int longest() {
      return most * unit;
    }

    @Override
    public int write(LongSupplier numbers, byte[] buffer, int start) {
      int end = start + unit * between(numbers, least, most);
      for (int at = start; at < end; at++) {
        buffer[at] = alphabet[(int) Piece.pick(numbers, alphabet.length)];
      }
      return end;
    }
  }

  /** A number with so many digits before its point, of which the first is 0 only if it is alone. */
  private record Amount(int least, int most, int decimals) implements Piece {
    @Override
    public int longest() {
      return most + 1 + decimals;
    }

    @Override
    public int write(LongSupplier numbers, byte[] buffer, int start) {
      int point = start + between(numbers, least, most);
      int end = decimals == 0 ? point : point + 1 + decimals;
      for (int at = start; at < end; at++) {
        boolean leading = at == start && point > start + 1;
        buffer[at] = (byte) (at == point ? '.' : between(numbers, leading ? '1' : '0', '9'));
      }
      return end;
    }
  }
}
