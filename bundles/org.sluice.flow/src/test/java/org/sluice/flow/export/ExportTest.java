package org.sluice.flow.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.flow.edit.FlowMaker;
import org.sluice.flow.run.FlowPlan;

class ExportTest {
  @TempDir Path folder;

  @Test
  void aBatchFileKeepsNamesOutOfItsCalls() {
    String text =
        Export.inPlace(planOf("é & 5% ^!/a.scl"), RunnerPlatform.BAT, folder.resolve("all.bat"))
            .text();

    assertThat(text).doesNotContainPattern("(?<!\r)\n");
    assertThat(text.lines())
        .containsSubsequence(
            "chcp 65001 <nul >nul",
            "set \"SLUICE_2_A_SCL=%~dp0é & 5%% ^!\\a.scl\"",
            "chcp %SLUICE_CODE_PAGE% <nul >nul",
            "call \"%SORTCL%\" \"/SPECIFICATION=%%SLUICE_2_A_SCL%%\" \"--directory=%%SLUICE_3_E_5%%\" %%SLUICE_ARGUMENTS%%",
            "if %ERRORLEVEL% neq 0 exit /b %ERRORLEVEL%");
  }

  @Test
  void aBatchFileHandsItsFlowOverWhenGivenAnOptionForTheWholeOfIt() {
    String text =
        Export.inPlace(planOf("a.scl"), RunnerPlatform.BAT, folder.resolve("all.bat")).text();

    assertThat(text.lines())
        .containsSubsequence(
            "set \"SLUICE_REST=!SLUICE_REST: --from=!\"",
            "set \"SLUICE_REST=!SLUICE_REST: --spark=!\"",
            "if \"!SLUICE_REST!\"==\"!SLUICE_WORDS!\" endlocal & goto each_job",
            "call \"%SLUICE%\" run \"%%SLUICE_1_ALL_FLOW%%\" %%SLUICE_ARGUMENTS%%",
            "exit /b 0",
            ":each_job");
  }

  @Test
  void aNameThatWindowsCannotHaveIsRefused() {
    assertThatThrownBy(
            () -> Export.inPlace(planOf("a\"b.scl"), RunnerPlatform.BAT, folder.resolve("all.bat")))
        .hasMessage("a\"b.scl: Windows allows no \" in a file's name");
  }

  @Test
  void aRunnerNeverReplacesAScript() {
    assertThatThrownBy(
            () -> Export.inPlace(planOf("job.txt"), RunnerPlatform.SH, folder.resolve("job.txt")))
        .hasMessageContaining("cannot take the name");
  }

  @Test
  void copiesLeaveOutDataAndKeysAndNameWhatTheyWouldReplace() throws IOException {
    Files.writeString(
        folder.resolve("job.scl"),
        "/INFILE=in.txt /FIELD=(a, POS=1) /OUTFILE=$OUT /FIELD=(b=pseudonym(a, \"names.set\", \"file:my.key\"), POS=1)");
    Files.createDirectory(folder.resolve("out"));
    for (String name : List.of("in.txt", "names.set", "my.key", "out/job.scl")) {
      Files.writeString(folder.resolve(name), name);
    }

    Export export =
        Export.withCopies(
            planOf("job.scl"), RunnerPlatform.SH, folder.resolve("out/all.sh"), Map.of());

    assertThat(export.copies().values())
        .map(file -> folder.relativize(file).toString())
        .containsExactly("all.flow", "job.scl", "names.set");
    assertThat(export.clashes()).containsExactly(folder.resolve("out/job.scl"));
  }

  private FlowPlan planOf(String script) {
    Path flow = folder.resolve("all.flow");
    return FlowPlan.of(FlowMaker.inOrder(flow, List.of(folder.resolve(script))), flow);
  }
}
