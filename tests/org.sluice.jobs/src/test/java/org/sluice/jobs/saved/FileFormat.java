package org.sluice.jobs.saved;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** The formats in which one table is saved, and how a script declares each. */
enum FileFormat {
  CSV("in.csv", "/PROCESS=CSV"),
  GZIP("in.csv.gz", "/PROCESS=CSV"),
  DELIMITED("in.txt", "/INSKIP=1"),
  FIXED("in.dat", ""),
  JSON("in.json", "/PROCESS=JSON"),
  JSON_LINES("in.jsonl", "/PROCESS=JSON"),
  XML("in.xml", "/PROCESS=XML"),
  XLSX("in.xlsx", ""),
  XLS("in.xls", "");

  private static final int WIDTH = 16;
  private static final List<String> FIELDS =
      List.of("id, WHOLE_NUMBER", "title", "price, NUMERIC", "paid, ISO_DATE");

  final String file;
  private final String statements;

  FileFormat(String file, String statements) {
    this.file = file;
    this.statements = statements;
  }

  /** The input section for the clean file. */
  String section() {
    return IntStream.range(0, FIELDS.size())
        .mapToObj(i -> "/FIELD=(" + FIELDS.get(i) + place(i) + ")")
        .collect(joining(" ", "/INFILE=" + file + " " + statements + " ", "\n"));
  }

  byte[] save(Variant variant) throws IOException {
    List<List<String>> rows = variant.rows();
    return switch (this) {
      case CSV -> variant.encode(lines(rows, FileFormat::csv));
      case GZIP -> gzip(CSV.save(variant));
      case DELIMITED -> variant.encode(lines(rows, row -> String.join("\t", row)));
      case FIXED -> variant.encode(lines(rows.subList(1, rows.size()), FileFormat::fixed));
      case JSON ->
          variant.encode(
              keyed(rows, FileFormat::member, ", ").collect(joining("},\n{", "[\n{", "}\n]\n")));
      case JSON_LINES ->
          variant.encode(
              keyed(rows, FileFormat::member, ", ").collect(joining("}\n{", "{", "}\n")));
      case XML ->
          variant.encode(
              keyed(rows, (name, value) -> "<" + name + ">" + value + "</" + name + ">", "")
                  .collect(joining("</row>\n<row>", "<rows>\n<row>", "</row>\n</rows>\n")));
      case XLSX -> Books.xlsx(rows);
      case XLS -> Books.xls(rows);
    };
  }

  private String place(int field) {
    if (this == FIXED) {
      return ", POSITION=" + (1 + field * WIDTH) + ", SIZE=" + WIDTH;
    }
    return this == DELIMITED ? ", POSITION=" + (field + 1) + ", SEPARATOR=\"\\t\"" : "";
  }

  private static String lines(List<List<String>> rows, Function<List<String>, String> line) {
    return rows.stream().map(line).collect(joining("\n", "", "\n"));
  }

  private static String csv(List<String> row) {
    return row.stream()
        .map(cell -> cell.contains(",") ? '"' + cell + '"' : cell)
        .collect(joining(","));
  }

  private static String fixed(List<String> row) {
    return row.stream().map(cell -> cell + " ".repeat(WIDTH - cell.length())).collect(joining());
  }

  private static Stream<String> keyed(
      List<List<String>> rows, BinaryOperator<String> pair, String between) {
    List<String> names = rows.getFirst();
    return rows.stream()
        .skip(1)
        .map(
            row ->
                IntStream.range(0, row.size())
                    .mapToObj(i -> pair.apply(names.get(i), row.get(i)))
                    .collect(joining(between)));
  }

  private static String member(String name, String value) {
    return '"' + name + "\": " + (value.matches("-?\\d+(\\.\\d+)?") ? value : '"' + value + '"');
  }

  private static byte[] gzip(byte[] plain) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(bytes)) {
      out.write(plain);
    }
    return bytes.toByteArray();
  }
}
