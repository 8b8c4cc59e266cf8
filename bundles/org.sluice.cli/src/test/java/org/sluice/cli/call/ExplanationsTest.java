package org.sluice.cli.call;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.NoSuchFileException;
import org.junit.jupiter.api.Test;
import org.sluice.engine.failure.JobFailure;

class ExplanationsTest {
  @Test
  void namesTheFolderOfAMissingPathButNotOfAUrl() {
    assertThat(missing("in.csv")).contains("(looked in ");
    assertThat(missing("hdfs://lake/in.csv"))
        .isEqualTo("hdfs://lake/in.csv: cannot read: no such file or folder");
  }

  private static String missing(String name) {
    return Explanations.of(JobFailure.of(name, "read", new NoSuchFileException(name)));
  }
}
