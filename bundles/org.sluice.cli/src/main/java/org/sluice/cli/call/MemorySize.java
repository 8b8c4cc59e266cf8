package org.sluice.cli.call;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluice.engine.run.RunSettings;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads sizes such as {@code 512m}, {@code 1.5G} and {@code 64MiB}, in powers of 1,024. */
final class MemorySize implements ITypeConverter<Long> {
  private static final String UNITS = "kmgt";

  @Override
  public Long convert(String text) {
    Pattern form = Pattern.compile("(\\d+(?:\\.\\d+)?)(?:([" + UNITS + "])(?:i?b)?)?");
    Matcher size = form.matcher(text.toLowerCase(Locale.ROOT));
    if (!size.matches()) {
      throw new TypeConversionException("'" + text + "' is not a size such as 512m or 2g");
    }
    int power = size.group(2) == null ? 0 : UNITS.indexOf(size.group(2)) + 1;
    long bytes = (long) Math.scalb(Double.parseDouble(size.group(1)), 10 * power);
    if (bytes < RunSettings.MIN_MEMORY) {
      throw new TypeConversionException("'" + text + "' is less than the 1m that a job needs");
    }
    if (bytes > RunSettings.maxMemory()) {
      throw new TypeConversionException(
          "'"
              + text
              + "' is more than the "
              + (RunSettings.maxMemory() >> 20)
              + "m that this machine can give");
    }
    return bytes;
  }
}
