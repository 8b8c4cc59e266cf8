package org.sluice.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One thing that a case does in its folder. */
sealed interface Step {
  void perform(Path folder, Path launcher) throws Exception;

  record WriteFile(String path, String content) implements Step {
    @Override
    public void perform(Path folder, Path launcher) throws IOException {
      Path file = folder.resolve(path);
      Files.createDirectories(file.getParent());
      Files.writeString(file, content);
    }
  }

  /**
   * @param said what standard error must hold, in any letter case
   * @param unsaid what it must not
   */
  record RunCommand(String command, int status, String out, List<String> said, List<String> unsaid)
      implements Step {
    private static final String PRELUDE =
        """
        sluice() { "$SLUICE" "$@"; }
        sql() { python3 -c 'import sqlite3, sys
        db = sqlite3.connect(sys.argv[1], isolation_level=None)
        for statement in sys.argv[2].split(";"):
            for row in db.execute(statement): print(row)' "$@"; }
        """;

    @Override
    public void perform(Path folder, Path launcher) throws Exception {
      ProcessBuilder bash =
          Product.process(folder, "bash", "-o", "pipefail", "-c", PRELUDE + command);
      bash.environment().put("SLUICE", launcher.toString());
      Outcome outcome = Outcome.of(bash);
      outcome.assertStatus(status);
      assertThat(outcome.out())
          .as("standard output of %s, after%n%s", command, outcome.err())
          .isEqualTo(out);
      var err = assertThat(outcome.err()).as("standard error of %s", command);
      said.forEach(err::containsIgnoringCase);
      unsaid.forEach(err::doesNotContainIgnoringCase);
      err.doesNotContain("\n\tat ", "internal error");
    }
  }
}
