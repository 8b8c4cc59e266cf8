package org.sluice.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the jobs of {@code tests/cases} on {@code local[2]}, and expects what one machine gives. */
class CasesOnSparkTest {
  private static final Pattern RUN =
      Pattern.compile("(?i)(sluice\"? run|sortcl|sluice\"? .*/spec)");

  private static Map<String, Scope> exceptions;
  private static StandIn withResident;
  private static StandIn withOwnStarts;
  private static Process resident;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    Spark.install();
    exceptions = Scope.exceptions();
    withOwnStarts = StandIn.create(folder.resolve("own"));
    withResident = StandIn.create(folder.resolve("resident"));
    resident = withResident.startResident();
  }

  @AfterAll
  static void stop() throws Exception {
    resident.destroy();
    resident.waitFor();
  }

  static List<Case> cases() throws IOException {
    return Case.chosenIn("tests/cases").stream().filter(CasesOnSparkTest::runsAJob).toList();
  }

  private static boolean runsAJob(Case tested) {
    return tested.steps().stream()
        .map(
            step ->
                switch (step) {
                  case Step.RunCommand run -> run.command();
                  case Step.WriteFile file -> file.content();
                })
        .anyMatch(RUN.asPredicate());
  }

  @ParameterizedTest(name = "{0}", allowZeroInvocations = true)
  @MethodSource("cases")
  void passes(Case tested, @TempDir Path folder) throws Exception {
    Scope scope = exceptions.getOrDefault(tested.name(), Scope.USUAL);
    switch (scope.treatment()) {
      case RESIDENT -> tested.perform(folder, withResident.launcher());
      case OWN_START -> tested.perform(folder, withOwnStarts.launcher());
      case REFUSED ->
          assertThatThrownBy(() -> tested.perform(folder, withResident.launcher()), tested.name())
              .hasMessageContaining(" on Spark");
      case LEFT_OUT -> abort(scope.reason());
    }
  }

  @Test
  void everyExceptionIsOfACaseThatRunsAJob() throws IOException {
    assertThat(Case.allIn("tests/cases"))
        .filteredOn(CasesOnSparkTest::runsAJob)
        .map(Case::name)
        .containsAll(exceptions.keySet());
  }
}
