package org.sluice.lang;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.catalog.TypeName;
import org.sluice.lang.editor.Formatter;

/** Keeps the language's reference page true. */
class ReferenceTest {
  private String page;

  @BeforeEach
  void readPage() throws IOException {
    page = Files.readString(Path.of("../../docs/language.md")).replace("\r\n", "\n");
  }

  @Test
  void everyWordOfTheCatalogIsExplained() {
    for (String statement : StatementKind.ALL.spellings()) {
      assertThat(page).containsPattern("`/" + statement + "\\b");
    }
    var words = new ArrayList<>(TypeName.ALL.spellings());
    words.addAll(ProcessKind.ALL.spellings());
    for (AttributeKind attribute : AttributeKind.values()) {
      words.add(attribute.name());
      words.addAll(attribute.otherNames());
    }
    for (String word : words) {
      assertThat(page).containsPattern("[`=( ]" + word + "[`= ]");
    }
  }

  @Test
  void everyExampleCompilesAndIsFormatted() {
    List<String> examples =
        Pattern.compile("```scl\n(.*?)```", Pattern.DOTALL)
            .matcher(page)
            .results()
            .map(example -> example.group(1))
            .toList();

    assertThat(examples)
        .isNotEmpty()
        .allSatisfy(
            example -> {
              assertThat(Scripts.problems(example)).isEmpty();
              assertThat(Formatter.format(example)).isEqualTo(example);
            });
  }
}
