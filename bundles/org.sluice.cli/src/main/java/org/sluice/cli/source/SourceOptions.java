package org.sluice.cli.source;

import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.cli.call.Streams;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.DayOrder;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Format;
import org.sluice.design.discover.Hints;
import org.sluice.design.discover.SourceLayout;
import org.sluice.engine.plan.Input;
import org.sluice.engine.resource.Surroundings;
import org.sluice.stores.StoreCatalog;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** What a call can state about its SOURCE, in place of what would be detected. */
public final class SourceOptions {

  public static final String SOURCE =
      "A file, a sheet, a table or a collection, written as after /INFILE=.";

  @Spec(Spec.Target.MIXEE)
  @Nullable CommandSpec command;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      converter = Formats.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  @Nullable Format format;

  @Option(
      names = "--charset",
      paramLabel = "NAME",
      converter = Charsets.class,
      description = "Such as windows-1250 or IBM037.")
  @Nullable String charset;

  @Option(
      names = "--separator",
      paramLabel = "TEXT",
      converter = Separators.class,
      description = "What stands between fields; \\t is a tab.")
  @Nullable String separator;

  @Option(
      names = "--header",
      paramLabel = "N|none",
      converter = HeaderLines.class,
      description = "The line that holds the headings.")
  @Nullable Integer headerLine;

  @Option(names = "--null", paramLabel = "TEXT", description = "The spelling of NULL.")
  @Nullable String nullText;

  @Option(
      names = "--decimal-point",
      paramLabel = ".|,",
      converter = DecimalPoints.class,
      description = "The mark before decimals.")
  @Nullable String decimalPoint;

  @Option(
      names = "--dates",
      paramLabel = "dmy|mdy",
      converter = DayOrders.class,
      description = "The order in dates such as 01/02/2024, where the values allow both.")
  @Nullable DayOrder dayOrder;

  /** A source with what discovery has found in it. */
  public record Discovered(DataSource data, Discovery found) {
    public SourceLayout layout() {
      return found.layout();
    }
  }

  /** Relative paths start at the working directory. */
  static DataSource open(String source, Streams streams) {
    return DataSource.of(source, Surroundings.of(Path.of(""), new StoreCatalog()), streams.in());
  }

  /** Opens a source, and finds its layout in its first records or in all of them. */
  public Discovered discover(String source, boolean all, Streams streams) {
    DataSource data = open(source, streams);
    return new Discovered(data, Discovery.of(data, hints(all)));
  }

  /** Looks up columns that the call names. A wrong name makes it a wrong call. */
  public <T> T columns(Supplier<T> lookup) {
    try {
      return lookup.get();
    } catch (IllegalArgumentException mistake) {
      throw new ParameterException(requireNonNull(command).commandLine(), mistake.getMessage());
    }
  }

  private Hints hints(boolean all) {
    Boolean comma = decimalPoint == null ? null : decimalPoint.equals(",");
    return new Hints(
        format, charset, separator, null, headerLine, nullText, comma, dayOrder, null, all);
  }

  private static TypeConversionException expected(String what, String text) {
    return new TypeConversionException("expected " + what + ", not '" + text + "'");
  }

  static final class Formats implements ITypeConverter<Format> {
    @Override
    public Format convert(String text) {
      return Stream.of(Format.values())
          .filter(format -> format.name().equalsIgnoreCase(text))
          .findFirst()
          .orElseThrow(() -> expected("one of " + Arrays.toString(Format.values()), text));
    }
  }

  static final class Charsets implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
      try {
        return Charset.forName(text).name();
      } catch (IllegalArgumentException _) {
        throw expected("a charset such as UTF-8 or windows-1252", text);
      }
    }
  }

  static final class Separators implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
      if (!text.matches("[^\\r\\n\"]+")) {
        throw expected("some characters, but no quote or line end", text);
      }
      return text.replace("\\t", "\t");
    }
  }

  static final class HeaderLines implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("(?i)none|[1-9]\\d{0,8}")) {
        throw expected("a line's number, or none", text);
      }
      return text.equalsIgnoreCase("none") ? Input.NO_HEADER : Integer.parseInt(text);
    }
  }

  static final class DecimalPoints implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
      if (!text.matches("[.,]")) {
        throw expected("a point or a comma", text);
      }
      return text;
    }
  }

  static final class DayOrders implements ITypeConverter<DayOrder> {
    @Override
    public DayOrder convert(String text) {
      if (!text.matches("(?i)dmy|mdy")) {
        throw expected("dmy or mdy", text);
      }
      return text.equalsIgnoreCase("dmy") ? DayOrder.DAY_FIRST : DayOrder.MONTH_FIRST;
    }
  }
}
