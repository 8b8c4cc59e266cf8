package org.sluice.jobs.saved;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.sluice.jobs.saved.FileFormat.CSV;
import static org.sluice.jobs.saved.FileFormat.DELIMITED;
import static org.sluice.jobs.saved.FileFormat.FIXED;
import static org.sluice.jobs.saved.FileFormat.GZIP;
import static org.sluice.jobs.saved.FileFormat.JSON;
import static org.sluice.jobs.saved.FileFormat.JSON_LINES;
import static org.sluice.jobs.saved.FileFormat.XLS;
import static org.sluice.jobs.saved.FileFormat.XLSX;
import static org.sluice.jobs.saved.FileFormat.XML;

import java.nio.charset.Charset;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One way in which a saved file differs from the clean one.
 *
 * @param table with a bar between its cells
 * @param saving what happens to a text file's text
 * @param runSays part of the message of a run that cannot give the clean result; else empty
 * @param discoverySays the same for discovery
 */
record Variant(
    String name,
    Set<FileFormat> formats,
    String table,
    UnaryOperator<String> saving,
    Charset charset,
    String runSays,
    String discoverySays) {
  private static final String CLEAN =
      """
      id|title|price|paid
      1|Iris|1234.5|2024-01-31
      2|Crème|-7.25|2023-12-25
      3|Lilies|19999.99|2024-03-04
      4|Ivy|0.75|2024-11-15
      """;

  private static final Set<FileFormat> ANY = EnumSet.allOf(FileFormat.class);
  private static final Set<FileFormat> TEXT = EnumSet.complementOf(EnumSet.of(XLSX, XLS));
  private static final Set<FileFormat> COMMAS = EnumSet.of(CSV, GZIP);
  static final Set<FileFormat> HEADED = EnumSet.of(CSV, GZIP, XLSX, XLS);
  private static final Set<FileFormat> TABLES = EnumSet.of(CSV, GZIP, DELIMITED, XLSX, XLS);
  private static final Set<FileFormat> NAMED = EnumSet.complementOf(EnumSet.of(DELIMITED, FIXED));
  private static final Set<FileFormat> NOT_JSON =
      EnumSet.complementOf(EnumSet.of(JSON, JSON_LINES));

  /** Those that any text file has, a set's too. */
  static final List<Variant> OF_TEXT =
      List.of(
          saved("CRLF", TEXT, text -> text.replace("\n", "\r\n")),
          saved("bare CR", TEXT, text -> text.replace("\n", "\r")),
          saved("mixed line ends", TEXT, text -> text.replaceFirst("\n", "\r\n")),
          saved("no last line end", TEXT, text -> text.substring(0, text.length() - 1)),
          saved("empty lines", TEXT, text -> text.replaceFirst("(Crème.*\n)", "$1\n") + "\n\n"),
          saved("byte-order mark", TEXT, text -> "\uFEFF" + text),
          new Variant("UTF-16", TEXT, CLEAN, text -> "\uFEFF" + text, UTF_16LE, "", ""));

  static final Variant UNITS =
      typed("units", TABLES, "paid\n", "paid\n||EUR|\n").says("\"EUR\" is not a number", "");

  static final Variant DECIMAL_COMMAS =
      typed("decimal commas", NOT_JSON, "\\.", ",").says("/DECIMAL_POINT", "");

  static final Variant TOTALS =
      typed(
              "totals",
              EnumSet.of(CSV, GZIP, DELIMITED, FIXED, XLSX, XLS),
              "\\z",
              "Total||21227.99|\n")
          .says("/INSKIP_LAST=1", "");

  private static final List<Variant> OF_TABLES =
      List.of(
          typed("clean", ANY, "^", ""),
          saved("semicolons", COMMAS, text -> text.replace(',', ';')),
          saved("tabs", COMMAS, text -> text.replace(',', '\t')),
          saved("spaced", COMMAS, text -> text.replace(",", ", ")),
          saved("all quoted", COMMAS, text -> text.replaceAll("[^,\n]+", "\"$0\"")),
          saved("a last separator", COMMAS, text -> text.replace("\n", ",\n")),
          saved("sep line", COMMAS, text -> "sep=,\n" + text),
          saved("commas for tabs", Set.of(DELIMITED), text -> text.replace('\t', ','))
              .says("it seems to have \",\"", ""),
          saved("blank line", Set.of(FIXED), text -> text + "   \n")
              .says("only blanks", "only blanks"),
          saved(
              "indented",
              Set.of(JSON, JSON_LINES, XML),
              text -> text.replace(", ", ",\n  ").replace("><", ">\n  <")),
          typed("titles", HEADED, "^", "Sales|||\n|||\n"),
          typed("titles", Set.of(DELIMITED), "^", "Sales|||\n|||\n").says("/HEADER=3", ""),
          typed("empty rows", HEADED, "\\z", "|||\n|||\n"),
          typed("capital headings", NAMED, "id\\|title\\|price\\|paid", "ID|TITLE|PRICE|PAID"),
          typed("another column", NAMED, "\n", "|note\n"),
          typed("thousands", NOT_JSON, "(\\d)(\\d{3}\\.)", "$1,$2"),
          typed("exponent", NOT_JSON, "1234\\.5", "1.2345E+3"),
          typed("dollars", NOT_JSON, "(-?)(\\d+\\.)", "$1\\$$2").says("TYPE=CURRENCY", ""),
          typed("typographic minus", NOT_JSON, "-7", "\u22127").says("a minus sign", "stays text"),
          typed("no-break space", NOT_JSON, "1234", "1\u00A0234").says("a space", "stays text"),
          typed("year first", ANY, "-(\\d\\d)-", "/$1/"),
          typed("day first", ANY, "(\\d{4})-(\\d\\d)-(\\d\\d)", "$3.$2.$1")
              .says("EUROPEAN_DATE", ""),
          typed("month first", ANY, "(\\d{4})-(\\d\\d)-(\\d\\d)", "$2/$3/$1")
              .says("AMERICAN_DATE", ""),
          typed("month name", ANY, "2024-01-31", "31 JAN 2024"),
          typed("day numbers", Set.of(FIXED), "\\d{4}-\\d\\d-(\\d\\d)", "453$1")
              .says("is not a date", "a spreadsheet's dates"),
          UNITS,
          DECIMAL_COMMAS,
          TOTALS);

  static Stream<Variant> all() {
    return Stream.concat(OF_TEXT.stream(), OF_TABLES.stream());
  }

  List<List<String>> rows() {
    return table.lines().map(line -> List.of(line.split("\\|", -1))).toList();
  }

  byte[] encode(String text) {
    return saving.apply(text).getBytes(charset);
  }

  @Override
  public String toString() {
    return name;
  }

  private static Variant saved(String name, Set<FileFormat> formats, UnaryOperator<String> saving) {
    return new Variant(name, formats, CLEAN, saving, UTF_8, "", "");
  }

  private static Variant typed(
      String name, Set<FileFormat> formats, String regex, String replacement) {
    return new Variant(
        name, formats, CLEAN.replaceAll(regex, replacement), text -> text, UTF_8, "", "");
  }

  private Variant says(String run, String discovery) {
    return new Variant(name, formats, table, saving, charset, run, discovery);
  }
}
