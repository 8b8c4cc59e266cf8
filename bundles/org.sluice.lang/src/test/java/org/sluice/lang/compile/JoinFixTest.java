package org.sluice.lang.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.diagnostic.Diagnostic;

class JoinFixTest {
  @Test
  void listsAFieldThatTheOtherSideHidesAfterItsAlias() {
    String script =
        """
        /INFILE=l /FIELD=(k, SEP=",") /FIELD=(v, PERSONAL)
        /INFILE=r /FIELD=(k, SEP=",") /FIELD=(v)
        /JOIN l r WHERE l.k EQ r.k /OUTFILE=o
        """;

    Diagnostic leak =
        new JobCompiler(Mode.RUN).compile(Path.of("job.scl"), script).diagnostics().getFirst();

    assertThat(leak.fixes().getFirst().edits().getFirst().text())
        .contains(
            "(l.k, POSITION=1",
            "(MASK_v=replace_chars(l.v), POSITION=2",
            "(k, POSITION=3",
            "(v, POSITION=4");
  }
}
