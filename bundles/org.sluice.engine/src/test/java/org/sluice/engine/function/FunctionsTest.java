package org.sluice.engine.function;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sluice.engine.pipeline.MemoryRun;
import org.sluice.engine.pipeline.Plans;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.typing.Expressions;

/** Holds the catalog's examples, and the reference page, to what the functions do. */
class FunctionsTest {
  private static final Path REFERENCE = Path.of("../../docs/functions.md");
  private static final Pattern ARGUMENT = Pattern.compile("\"([^\"]*)\"|-?[\\d.]+");

  static Stream<Example> examples() {
    return Functions.all().stream().flatMap(spec -> spec.examples().stream());
  }

  @ParameterizedTest
  @MethodSource("examples")
  void givesTheResultOf(Example example) {
    int open = example.call().indexOf('(');
    List<Expr> arguments =
        ARGUMENT
            .matcher(example.call().substring(open))
            .results()
            .map(
                match ->
                    match.group(1) == null
                        ? Expressions.number(match.group(), Plans.AT)
                        : Expressions.text(match.group(1), Plans.AT))
            .toList();
    Expr call = Expressions.call(example.call().substring(0, open), arguments, Plans.AT);

    var run =
        new MemoryRun(1, 10, 100, 0)
            .run(
                new Plans("in", TextFormat.LINES)
                    .output(Expressions.call("encode_hex", List.of(call), Plans.AT))
                    .job(),
                "one record");

    assertThat(new String(HexFormat.of().parseHex(run.lines().getFirst()), UTF_8))
        .isEqualTo(example.result());
  }

  @Test
  void theReferenceListsTheCatalog() throws IOException {
    String table =
        Functions.all().stream().map(FunctionsTest::row).collect(Collectors.joining("\n"));
    Path wanted = Files.writeString(Path.of("target/functions.md"), table + "\n");

    assertThat(Files.readAllLines(REFERENCE).stream().filter(line -> line.startsWith("| `")))
        .as("the table's rows, which %s has as they should be", wanted)
        .isEqualTo(table.lines().toList());
  }

  private static String row(FunctionSpec spec) {
    String examples =
        spec.examples().stream()
            .map(
                example ->
                    "`"
                        + example.call()
                        + "` gives "
                        + (example.result().isEmpty()
                            ? "empty text"
                            : "`" + example.result() + "`"))
            .collect(Collectors.joining("<br>"));
    return "| `"
        + spec.signature()
        + "` | "
        + spec.summary().replaceAll("[$*\\\\]", "\\\\$0")
        + " | "
        + examples
        + " |";
  }
}
