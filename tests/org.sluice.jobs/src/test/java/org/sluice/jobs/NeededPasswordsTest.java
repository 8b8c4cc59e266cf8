package org.sluice.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.engine.plan.Job;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.stores.registry.Draft;
import org.sluice.stores.registry.Draft.Keeping;
import org.sluice.stores.registry.Registry;
import org.sluice.stores.registry.Vault;

class NeededPasswordsTest {
  /** Holds every password, and gives none away. */
  private static final Vault LOCKED =
      new Vault() {
        @Override
        public boolean holds(String variable) {
          return true;
        }

        @Override
        public String get(String variable) {
          throw new AssertionError("unlocked for " + variable);
        }

        @Override
        public void put(String variable, String password) {}

        @Override
        public void remove(String variable) {}
      };

  @Test
  void aJobNeedsThoseOfItsSourcesTargetsAndLookupsAndNoOthers(@TempDir Path folder) {
    var registry = new Registry(Map.of("XDG_CONFIG_HOME", folder.toString())::get, LOCKED);
    for (String name : List.of("source", "target", "codes", "spelt", "unused")) {
      registry.save(
          new Draft(name, "jdbc:postgresql://127.0.0.1/a", "ada", Keeping.VAULT, "secret", "", ""),
          null);
    }
    String script =
        """
        /INFILE="t;DSN=source;" /FIELD=(a)
        /OUTFILE="t;DSN=target;" /FIELD=(b, SET="t;DSN=codes;" [a] LOOKUP="k,v")
        /OUTFILE="t;DSN=spelt;PWD=its own;" /FIELD=(a)
        """;
    Job job =
        new JobCompiler(Mode.RUN).compile(folder.resolve("job.scl"), script).plan().orElseThrow();

    assertThat(registry.needed(job.logins(), folder))
        .containsExactly(
            "SLUICE_PASSWORD_CODES", "SLUICE_PASSWORD_SOURCE", "SLUICE_PASSWORD_TARGET");
  }
}
