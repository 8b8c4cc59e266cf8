package org.sluice.cli.call;

import org.sluice.engine.run.RunSettings;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a whole number from 1 up to a limit. */
public abstract sealed class Count implements ITypeConverter<Integer> {
  private final int limit;

  Count(int limit) {
    this.limit = limit;
  }

  @Override
  public Integer convert(String text) {
    int count = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
    if (count < 1 || count > limit) {
      throw new TypeConversionException("'" + text + "' is not a number from 1 to " + limit);
    }
    return count;
  }

  static final class Threads extends Count {
    Threads() {
      super(RunSettings.MAX_THREADS);
    }
  }

  public static final class Entries extends Count {
    Entries() {
      super(999_999_999);
    }
  }

  public static final class Rows extends Count {
    Rows() {
      super(10_000);
    }
  }
}
