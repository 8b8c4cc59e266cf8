package org.sluice.engine.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.pipeline.MemoryRun;
import org.sluice.engine.pipeline.Plans;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.typing.Expressions;

/** Compares the reader with Commons CSV, with the first chunk ending at every byte of the file. */
class CsvReaderTest {
  private static final List<String> PIECES =
      List.of(
          "a", "b c", ",", "\"", "\"\"", "\n", "\r\n", "\n\n", "\",\"", "é", "\\", "x".repeat(70));

  /** An empty cell without quotes is null. */
  private static final CSVFormat LIBRARY =
      CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL_NON_NULL).get();

  private static final String NULL = "null";

  @Property(seed = "20270104", tries = 60)
  void agreesWithALibraryAtEveryChunkBoundary(@ForAll long seed) throws IOException {
    var random = new Random(seed);
    int width = 2 + random.nextInt(3);
    String text = csv(random, width);
    Job job = hexJob(width);
    var expected = new ArrayList<String>();
    var starts = new ArrayList<Long>();
    for (CSVRecord record : CSVParser.parse(text, LIBRARY).getRecords().stream().skip(1).toList()) {
      expected.add(record.stream().map(CsvReaderTest::hex).collect(Collectors.joining(",")));
      starts.add(
          1 + text.chars().limit(record.getCharacterPosition()).filter(c -> c == '\n').count());
    }

    for (int bytes = 1; bytes <= text.getBytes(UTF_8).length; bytes++) {
      var run = new MemoryRun(1 + bytes % 3, 1000, bytes, 0).run(job, text);

      assertThat(run.lines()).as("chunks of %d bytes", bytes).isEqualTo(expected);
      assertThat(run.lineNumbers()).as("chunks of %d bytes", bytes).isEqualTo(starts);
    }
  }

  @Property(seed = "20270104", tries = 200)
  void writesWhatALibraryReadsBack(@ForAll long seed) throws IOException {
    String text = csv(new Random(seed), 2);
    var plan = new Plans("in", TextFormat.CSV);
    plan.output(
        "out",
        TextFormat.CSV,
        List.of(),
        plan.field("c0", DataType.ASCII),
        plan.field("c1", DataType.ASCII));

    List<String> written = new MemoryRun(2, 3, 100, 0).run(plan.job(), text).lines();

    assertThat(cells("c0,c1\n" + String.join("\n", written))).isEqualTo(cells(text));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5, 9, 1000})
  void aStrayQuoteCostsOnlyItsOwnLine(int chunkBytes) {
    var plan = new Plans("in", TextFormat.CSV).rejects("bad");
    plan.output(plan.field("id", DataType.ASCII));
    plan.field("note", DataType.ASCII);

    var run =
        new MemoryRun(2, chunkBytes, chunkBytes, 0)
            .run(plan.job(), "id,note\n1,\"open\n2,x\n3,\"y\"\n4,\"open\n5,z\n");

    assertThat(run.lines()).containsExactly("2", "3", "5");
    assertThat(run.rejected())
        .containsExactly(
            "in:2: column 2 goes on after its closing quote; a quote inside a value must be doubled",
            "in:5: the quote that opens column 2 is never closed");
  }

  /** Spells each value in hex, so that nothing in it needs a frame. */
  private static Job hexJob(int width) {
    var plan = new Plans("in", TextFormat.CSV);
    var values = new Expr[width];
    for (int i = 0; i < width; i++) {
      Expr hex =
          Expressions.call("encode_hex", List.of(plan.field("c" + i, DataType.ASCII)), Plans.AT);
      values[i] =
          Expressions.call("coalesce", List.of(hex, Expressions.text(NULL, Plans.AT)), Plans.AT);
    }
    return plan.output(values).job();
  }

  private static String hex(@Nullable String value) {
    return value == null ? NULL : HexFormat.of().formatHex(value.getBytes(UTF_8));
  }

  private static List<List<String>> cells(String text) throws IOException {
    return CSVParser.parse(text, LIBRARY).stream()
        .map(record -> Arrays.asList(record.values()))
        .toList();
  }

  private static String csv(Random random, int width) {
    var text =
        new StringBuilder(
            IntStream.range(0, width).mapToObj(i -> "c" + i).collect(Collectors.joining(",")));
    for (int rows = 1 + random.nextInt(8); rows > 0; rows--) {
      text.append(random.nextBoolean() ? "\n" : "\r\n");
      // A row of nothing but separators is no record, so one cell always has a value.
      int filled = random.nextInt(width);
      for (int cell = 0; cell < width; cell++) {
        text.append(cell == 0 ? "" : ",").append(cell(random, cell == filled ? "v" : ""));
      }
    }
    return text.append(random.nextBoolean() ? "\n" : "").toString();
  }

  private static String cell(Random random, String start) {
    String value =
        start
            + random
                .ints(random.nextInt(4), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining());
    boolean needsQuotes = value.startsWith("\"") || value.contains(",") || value.contains("\n");
    return needsQuotes || random.nextInt(4) == 0 ? '"' + value.replace("\"", "\"\"") + '"' : value;
  }
}
