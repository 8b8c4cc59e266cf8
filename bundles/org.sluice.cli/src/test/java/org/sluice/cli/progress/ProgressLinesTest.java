package org.sluice.cli.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.sluice.engine.run.Progress;
import org.sluice.engine.run.Progress.Phase;

class ProgressLinesTest {
  @Test
  void printsEachChangeOnce() {
    var printed = new StringWriter();
    var lines = new ProgressLines(new PrintWriter(printed));

    lines.show(new Progress(Phase.READING, 3 << 20, Progress.UNKNOWN));
    lines.show(new Progress(Phase.WRITING, 1 << 20, 4 << 20));
    lines.show(new Progress(Phase.WRITING, (1 << 20) + 1, 4 << 20));

    assertThat(printed.toString().lines())
        .containsExactly("progress: -1 reading, 3 MiB", "progress: 25 writing, 1 MiB");
  }
}
