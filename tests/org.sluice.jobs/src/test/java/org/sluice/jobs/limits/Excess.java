package org.sluice.jobs.limits;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.sluice.jobs.sheet.SampleBooks;

/** Inputs past a limit, most of them far larger than the heap in which they must be refused. */
enum Excess {
  LINE("in.txt.gz", Excess.TOO_LONG, endless("a\n", "x")),
  CSV_FRAME("in.csv.gz", Excess.TOO_LONG, endless("a\n\"", "x")),
  CSV_CELLS("in.csv.gz", Excess.TOO_LONG, endless("a,b\n", ",")),
  JSON_STRING("in.json.gz", Excess.TOO_LONG, endless("[{\"a\":\"", "x")),
  JSON_LINES_NUMBER("in.json.gz", Excess.TOO_LONG, endless("{\"a\":1}\n{\"a\":", "1")),
  JSON_KEY("in.json", "limit of 50,000 bytes", text("{\"" + "k".repeat(60_000) + "\":1}")),
  JSON_NESTING(
      "in.json", "limit of 200", text("{\"b\":".repeat(100_000) + "1" + "}".repeat(100_000))),
  XML_TEXT("in.xml.gz", Excess.TOO_LONG, endless(Excess.XML + "<a>", "x")),
  XML_CDATA("in.xml.gz", Excess.TOO_LONG, endless(Excess.XML + "<a><![CDATA[", "x")),
  XML_ATTRIBUTE("in.xml.gz", Excess.TOO_LONG, endless(Excess.XML + "<a b='", "x")),
  XML_COMMENT("in.xml.gz", Excess.TOO_LONG, endless(Excess.XML + "<!--", "x")),
  XML_INSTRUCTION("in.xml.gz", Excess.TOO_LONG, endless(Excess.XML + "<?p ", "<")),
  XML_NAME("in.xml.gz", Excess.TOO_LONG, endless(Excess.XML + "<", "x")),
  XML_NESTING("in.xml.gz", "limit of 200", endless(Excess.XML, "<a>")),
  XML_ATTRIBUTES("in.xml.gz", "limit of 10,000 attributes", endless(Excess.XML + "<a", " b=''")),
  SHEET_CELL("in.xlsx", Excess.TOO_LONG, book("<row><c t='str'><v>", "x", 50 << 20)),
  SHEET_NAME("in.xlsx", Excess.TOO_LONG, book("<row><", "x", 50 << 20)),
  SHEET_NESTING("in.xlsx", "limit of 200", book("<row>", "<x>", 300)),
  SHEET_MERGES(
      "in.xlsx", "limit of 500,000 cells merged", book("", "<mergeCell ref='A1:A2'/>", 600_000)),
  SHEET_EXPANSION(
      "in.xlsx",
      "past the limit of 250 times",
      file -> SampleBooks.ofMarkup(file, "", "0", " ".repeat(20 << 20))),
  SET_ENTRY("in.set", "limit of 16 MiB", Excess::zeros),
  SCRIPT_SIZE("in.ddf", "16 MiB", Excess::zeros),
  SCRIPT_FIELDS("in.ddf", "limit of 10,000 fields", text("/FIELD=(a)\n".repeat(100_000))),
  SCRIPT_NESTING(
      "in.ddf",
      "limit of 200",
      text("/FIELD=(a=" + "(".repeat(100_000) + "1" + ")".repeat(100_001))),
  REGEX_NESTING("in.ddf", "limit of 200", matching("(".repeat(20_000) + ")".repeat(20_000))),
  REGEX_STEPS("in.ddf", "limit of 5,000", matching("(a?){1000}".repeat(10_000))),
  REGEX_REPEATS("in.ddf", "limit of 1000 times", matching("((a{1000}){1,1000}){1000,}"));

  private static final String TOO_LONG = "the record is past the limit of";
  private static final String XML = "<File><Record><a>1</a></Record><Record>";
  private static final int MEBIBYTES = 200;

  final String file;
  final String refusal;

  @SuppressWarnings("ImmutableEnumChecker") // Each is a function without state.
  final Content content;

  @FunctionalInterface
  interface Content {
    void write(Path file) throws IOException;
  }

  Excess(String file, String refusal, Content content) {
    this.file = file;
    this.refusal = refusal;
    this.content = content;
  }

  /** Whether the file holds records, so that discovery reads it too. */
  boolean isSource() {
    return !file.endsWith(".set") && !file.endsWith(".ddf");
  }

  String script() {
    String extension = file.split("\\.", -1)[1];
    return switch (extension) {
      case "set" -> "/INFILE=none /PROCESS=RANDOM /FIELD=(a, SET=\"in.set\")";
      case "ddf" -> "/INFILE=none /SPECIFICATION=in.ddf";
      case "txt" -> "/INFILE=" + file;
      default -> "/INFILE=" + file + " /PROCESS=" + extension + " /FIELD=(a)";
    };
  }

  private static Content text(String text) {
    return file -> Files.writeString(file, text);
  }

  private static Content matching(String regex) {
    return text("/FIELD=(a) /INCLUDE WHERE ispattern(a, \"" + regex + "\")");
  }

  /** The members of a gzip file follow each other, so one can stand for many. */
  private static Content endless(String start, String unit) {
    return file -> {
      byte[] member = gzip(unit.repeat((1 << 20) / unit.length()));
      try (OutputStream out = Files.newOutputStream(file)) {
        out.write(gzip(start));
        for (int i = 0; i < MEBIBYTES; i++) {
          out.write(member);
        }
      }
    };
  }

  /** Bytes that do not shrink keep it within the limit on expansion. */
  private static Content book(String start, String unit, int count) {
    return file -> {
      byte[] noise = new byte[1 << 18];
      new Random(1).nextBytes(noise);
      SampleBooks.ofMarkup(
          file, "<!--" + HexFormat.of().formatHex(noise) + "-->", "0", start + unit.repeat(count));
    };
  }

  private static void zeros(Path file) throws IOException {
    try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(MEBIBYTES << 20);
    }
  }

  private static byte[] gzip(String text) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
