package org.sluice.cli.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.eclipse.lsp4j.Position;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.lang.source.SourceText;

class DocumentTest {
  private final Document script =
      new Document("file:/job.scl", new SourceText(Path.of("job.scl"), "ab\r\n\n😀c\rd"));

  @ParameterizedTest
  @CsvSource({"0, 0, 0", "0, 2, 2", "1, 0, 4", "2, 2, 7", "3, 0, 9", "3, 1, 10"})
  void convertsBothWaysAcrossEveryKindOfLineEnd(int line, int character, int offset) {
    assertThat(script.offset(new Position(line, character))).isEqualTo(offset);
    assertThat(script.position(offset)).isEqualTo(new Position(line, character));
  }

  @ParameterizedTest
  @CsvSource({"0, 3, 2", "1, 2147483647, 4", "9, 0, 10"})
  void takesAPositionPastAnEndForThatEnd(int line, int character, int offset) {
    assertThat(script.offset(new Position(line, character))).isEqualTo(offset);
  }
}
