package org.sluice.lang.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluice.lang.Scripts.INPUT;
import static org.sluice.lang.Scripts.compile;
import static org.sluice.lang.Scripts.plan;
import static org.sluice.lang.Scripts.problem;
import static org.sluice.lang.Scripts.problems;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.MemoryFiles;
import org.sluice.lang.Mode;
import org.sluice.lang.Scripts;
import org.sluice.lang.diagnostic.Diagnostic;

class LimitsTest {

  @ParameterizedTest
  @CsvSource({"'(', ')'", "'abs(', ')'", "'- ', ''", "'IF a THEN ', ''", "'(1 + 2 * ', ')'"})
  void nestingMayBe200Deep(String opening, String closing) {
    UnaryOperator<String> script = value -> INPUT + "/OUTFILE=out /FIELD=(x=" + value + ")";

    assertThat(problems(script.apply(opening.repeat(200) + "n" + closing.repeat(200)))).isEmpty();
    for (int depth : List.of(201, 100_000)) {
      assertThat(problem(script.apply(opening.repeat(depth) + "n" + closing.repeat(depth))))
          .isEqualTo("nesting is deeper than the limit of 200");
    }
  }

  @Test
  void aLongRowOfTestsOrBranchesIsNoNesting() {
    String tests = "/OMIT WHERE " + "n EQ 1 OR ".repeat(5000) + "a EQ b\n";
    String branches = "/FIELD=(x, " + "IF n EQ 1 THEN 1 ELSE ".repeat(5000) + "0)";

    assertThat(problems(INPUT + "/OUTFILE=out " + tests + branches)).isEmpty();
  }

  @Test
  void anExpressionMayHave2000Operators() {
    String start = INPUT + "/OUTFILE=out /FIELD=(x=n";

    assertThat(problems(start + " + n".repeat(2000) + ")")).isEmpty();
    assertThat(problem(start + " + n".repeat(2001) + ")")).contains("2,000 operators");
  }

  @Test
  void aSectionMayHave10000Fields() {
    assertThat(plan(fields(10_000)).inputs().getFirst().fields()).hasSize(10_000);
    assertThat(problem(fields(12_000) + "/KEY=f11000")).contains("limit of 10,000 fields");
  }

  @Test
  void aScriptMayHave16MiB(@TempDir Path folder) throws IOException {
    String largest = "/INFILE=a #" + " ".repeat((16 << 20) - 11);
    Path job = Files.writeString(folder.resolve("job.scl"), largest + " ");

    assertThat(problems(largest)).isEmpty();
    assertThat(problem(largest + " ")).contains("16 MiB");
    assertThat(problems(new JobCompiler(Mode.RUN).compile(job)))
        .singleElement()
        .asString()
        .contains("16 MiB");
  }

  @Test
  void fragmentsThatMultiplyCountTowardsTheSize() {
    var files = new MemoryFiles().with("job.scl", "/INFILE=a /SPEC=0.ddf").with("40.ddf", "");
    for (int i = 0; i < 40; i++) {
      files.with(i + ".ddf", ("/SPEC=" + (i + 1) + ".ddf\n").repeat(2) + " ".repeat(1000));
    }

    assertThat(problems(new JobCompiler(Mode.RUN).withFiles(files).compile(Scripts.JOB)))
        .singleElement()
        .asString()
        .contains("16 MiB");
  }

  @Test
  void conditionsThatMultiplyAreRefused() {
    var script = new StringBuilder(INPUT + "/OMIT WHERE c60 /CONDITION=(c0, TEST=(a))\n");
    for (int i = 1; i <= 60; i++) {
      script.append("/CONDITION=(c%d, TEST=(c%d OR c%d))\n".formatted(i, i - 1, i - 1));
    }

    assertThat(problem(script.toString())).contains("written out", "2,000,000 words");
  }

  @Test
  void aLongValueCountsAtEachUse() {
    String value = "'" + "x".repeat(1 << 20) + "'";
    String condition = "/CONDITION=(c, TEST=(a EQ " + value + "))" + " /OMIT WHERE c".repeat(20);
    String predicate = "/OUTFILE=o /FIELD_PREDICATE=(SEP=" + value + ")" + " /FIELD=(a)".repeat(20);

    assertThat(problem(INPUT + condition)).contains("written out", "16 MiB");
    assertThat(problem(INPUT + predicate)).contains("written out", "16 MiB");
  }

  @Test
  void aFloodOfErrorsIsCutOff() {
    List<Diagnostic> errors = compile("/OMIT WHERE (a\n".repeat(50_000)).diagnostics();

    assertThat(errors).hasSize(1000);
    assertThat(errors.getLast().message()).startsWith("there are too many errors");
  }

  @Test
  void fieldsFromFragmentsCountTowardsTheirSection() {
    var compiler =
        new JobCompiler(Mode.RUN).withFiles(new MemoryFiles().with("more.ddf", "/FIELD=(x)"));

    assertThat(problems(compiler.compile(Scripts.JOB, fields(10_000) + "/SPEC=more.ddf")))
        .singleElement()
        .asString()
        .contains("10,000 fields");
  }

  @Test
  void aScriptMayHaveTwoMillionTokens() {
    String largest = "/INFILE=a" + ",a".repeat(999_998) + " /SORT";

    assertThat(problems(largest)).isEmpty();
    assertThat(problem(largest + " /STABLE")).contains("2,000,000 words");
  }

  @Test
  void fragmentsCountTowardsTheTokensEachTime() {
    var files =
        new MemoryFiles()
            .with("a.ddf", "/STABLE".repeat(1000))
            .with("job.scl", "/INFILE=a" + " /SPEC=a.ddf".repeat(2000));

    assertThat(problems(new JobCompiler(Mode.RUN).withFiles(files).compile(Scripts.JOB)))
        .singleElement()
        .asString()
        .contains("2,000,000 words");
  }

  @Test
  void outputsWithoutFieldsMayLayOut200000() {
    String csv = "/OUTFILE=o /PROCESS=CSV\n";

    assertThat(problems(fields(1000) + csv.repeat(200) + "/OUTFILE=p\n".repeat(1000))).isEmpty();
    assertThat(problem(fields(1000) + csv.repeat(300))).contains("200,000 fields");
  }

  private static String fields(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> "/FIELD=(f" + i + ", SEP=',')\n")
        .collect(Collectors.joining("", "/INFILE=a\n", ""));
  }
}
