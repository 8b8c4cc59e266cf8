package org.sluice.lang.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.sluice.lang.Scripts.INPUT;
import static org.sluice.lang.Scripts.JOB;
import static org.sluice.lang.Scripts.plan;
import static org.sluice.lang.Scripts.problem;
import static org.sluice.lang.Scripts.problems;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.JobOptions;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.Secret;
import org.sluice.engine.plan.Source;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.MemoryFiles;
import org.sluice.lang.Mode;
import org.sluice.lang.Scripts;

class StructureTest {

  @Test
  void aBareInputIsSortedToStandardOutput() {
    Job job = plan("/INFILE=STDIN");

    assertThat(job.inputs().getFirst().paths()).containsExactly("stdin");
    assertThat(job.action()).isEqualTo(new Action.Sort(List.of(), Action.Duplicates.KEEP_ALL));
    assertThat(job.outputs())
        .extracting(Output::path, Output::layout)
        .containsExactly(tuple("stdout", new Layout.AsRead()));
  }

  @Test
  void jobStatementsMayStandAnywhere() {
    JobOptions options =
        plan("/MONITOR=2 /SEED=x /INFILE=a /AUDIT=log\\audit /OUTFILE=b /STATISTICS=s /WARNINGSOFF")
            .options();

    assertThat(options)
        .isEqualTo(
            new JobOptions(
                "job.scl",
                List.of(),
                options.scriptHash(),
                new Secret("x"),
                List.of(),
                "s",
                "log/audit",
                2,
                false));
    assertThat(options.scriptHash()).matches("[0-9a-f]{64}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          /SEED=1 => the job has no /INFILE
          /SORT /KEY=a /OUTFILE=b => an /INFILE must come before /SORT
          /INFILE=a /SORT /REPORT => a job has only one action
          /INFILE=a /OUTFILE=b /SORT => /SORT must come before an /OUTFILE section
          /INFILE=a /OUTFILE=b /KEY=x => /KEY belongs in the action
          /INFILE=a /OUTFILE=b /INSKIP=1 /ALIAS=x => /INSKIP belongs in an /INFILE section
          /INFILE=a /INSKIP=1 /INSKIP=2 => /INSKIP is stated twice, with different values
          /INFILE=a /INREC => /INREC needs at least one /FIELD
          """)
  void aStatementOutOfPlaceIsOneError(String script, String message) {
    assertThat(problem(script)).isEqualTo(message);
  }

  @Test
  void aFragmentIsIncludedInPlaceFromTheJobsFolder() {
    var files =
        new MemoryFiles()
            .with("jobs/job.scl", "/INFILE=a /PROCESS=CSV /SPEC=..\\a.ddf /FIELD=(last)")
            .with("a.ddf", "/FILE=label /PROCESS=csv /FIELD=(first)");

    Job job = plan(new JobCompiler(Mode.RUN).withFiles(files).compile(Path.of("jobs/job.scl")));

    assertThat(job.fields()).extracting(Field::name).containsExactly("first", "last");
  }

  @Test
  void aGivenDirectoryReplacesTheJobsFolder() {
    var files = new MemoryFiles().with("other/a.ddf", "/FIELD=(x)");
    var compiler = new JobCompiler(Mode.RUN).withFiles(files).withDirectory(Path.of("other"));

    assertThat(plan(compiler.compile(JOB, "/INFILE=a /SPEC=a.ddf")).fields()).hasSize(1);
  }

  @Test
  void aCycleOfIncludesIsNamed() {
    var files = new MemoryFiles().with("a.ddf", "/SPEC=b.ddf").with("b.ddf", "\n/SPEC=./a.ddf");

    assertThat(problems(new JobCompiler(Mode.RUN).withFiles(files).compile(JOB, "/SPEC=a.ddf")))
        .singleElement()
        .asString()
        .startsWith("b.ddf:2:7: error:")
        .endsWith("cycle: a.ddf -> b.ddf -> a.ddf");
  }

  @Test
  void aMissingFragmentDoesNotMakeItsFieldsUnknown() {
    assertThat(problems("/INFILE=a /SPEC=gone.ddf /SORT /KEY=x /OUTFILE=b /PROCESS=CSV"))
        .containsExactly("1:17: error: cannot read gone.ddf: there is no such file");
  }

  @Test
  void anErrorInAFragmentThatIsIncludedTwiceIsToldOnce() {
    var files = new MemoryFiles().with("a.ddf", "/FIELD=(x, POS=0)");
    String script = "/INFILE=a /SPEC=a.ddf /OUTFILE=b /SPEC=a.ddf";

    assertThat(problems(new JobCompiler(Mode.RUN).withFiles(files).compile(JOB, script)))
        .hasSize(1);
  }

  @Test
  void aByteThatIsNotUtf8IsRefusedAtItsPlace(@TempDir Path folder) throws IOException {
    Path job =
        Files.writeString(
            folder.resolve("job.scl"), "/INFILE=a\r\n# café\n", StandardCharsets.ISO_8859_1);

    var compiler = new JobCompiler(Mode.RUN);

    assertThat(problems(compiler.compile(job)).getFirst()).contains("job.scl:2:6: error:");
    assertThat(problems(compiler.compile(folder.resolve("outer.scl"), "/SPEC=job.scl")).getFirst())
        .contains("job.scl: line 2, column 6 is not UTF-8");
  }

  @Test
  void aVariablesValueStaysOneValue() {
    var compiler =
        new JobCompiler(Mode.RUN)
            .withVariables(Map.of("F", "x, y /OUTFILE=z", "N", "3", "T", "\" OR \"$N"));
    String script =
        "/INFILE=$F.txt /INSKIP=${N}0 /FIELD=(a, POS=$N) /OMIT WHERE a EQ \"$T\" OR a EQ $T";

    Input input = plan(compiler.compile(JOB, script)).inputs().getFirst();

    assertThat(input.paths()).containsExactly("x, y /OUTFILE=z.txt");
    assertThat(input.skip()).isEqualTo(30);
    assertThat(input.fields().getFirst().source()).isEqualTo(new Source.Fixed(3, null));
    assertThat(Scripts.show(input.filters().getFirst().condition()))
        .isEqualTo("(or (EQ a '\" OR \"$N') (EQ a '\" OR \"$N'))");
  }

  @Test
  void aVariableFallsBackOnTheEnvironment() {
    assertThat(plan("/INFILE=a /NULL_STR=$PATH").inputs().getFirst().format().nullText())
        .isEqualTo(System.getenv("PATH"));
  }

  @Test
  void anUnsetVariableStopsARunButOnlyWarnsInACheck() {
    String script = "/INFILE=$SLUICE_UNSET /FIELD=(a) /SORT /KEY=sales.a";
    String message = "variable SLUICE_UNSET is not set; pass -D SLUICE_UNSET=value";

    Compilation checked = new JobCompiler(Mode.CHECK).compile(JOB, script);

    assertThat(problems(script)).containsExactly("1:9: error: " + message);
    assertThat(problems(checked)).containsExactly("1:9: warning: " + message);
    assertThat(checked.plan()).isEmpty();
  }

  @Test
  void warningsOffSilencesARunButNotACheck() {
    String script = INPUT + "/INCLUDE WHERE a /OMIT WHERE b /WARNINGSOFF";

    assertThat(problems(script)).isEmpty();
    assertThat(problems(new JobCompiler(Mode.CHECK).compile(JOB, script))).hasSize(1);
  }

  @Test
  void otherPathsAndStatedFormatsAreText() {
    assertThat(problems("/INFILE=a.json /OUTFILE=b.xml /OUTFILE=c.xls /PROCESS=RECORD")).isEmpty();
  }

  @Test
  void anyValueMayStandInParentheses() {
    Job job = plan("/INFILE=a /ALIAS=(x) /INSKIP=( 2 ) /OUTFILE=(/tmp/b) /HEADREC=(\"%s\", USER)");

    assertThat(job.inputs()).extracting(Input::alias, Input::skip).containsExactly(tuple("x", 2L));
    assertThat(job.outputs().getFirst().path()).isEqualTo("/tmp/b");
    assertThat(job.outputs().getFirst().headers()).hasSize(1);
  }
}
