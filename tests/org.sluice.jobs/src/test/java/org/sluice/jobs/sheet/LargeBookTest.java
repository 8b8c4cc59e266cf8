package org.sluice.jobs.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Hints;
import org.sluice.design.discover.SourceField;
import org.sluice.engine.resource.Surroundings;
import org.sluice.jobs.Jobs;
import org.sluice.stores.StoreCatalog;

class LargeBookTest {
  @Test
  void discoveryNeverComesToTheEndOfALargeSheet(@TempDir Path folder) throws IOException {
    var rows = new StringBuilder("<row><c t='str'><v>id</v></c></row>");
    for (int id = 0; rows.length() < 33 << 20; id++) {
      rows.append("<row><c><v>").append(id).append("</v></c></row>").append(" ".repeat(200));
    }
    SampleBooks.ofMarkup(folder.resolve("in.xlsx"), "", "", rows + "<mergeCell ref=damaged>");

    Discovery found =
        Discovery.of(
            DataSource.of("in.xlsx", Surroundings.of(folder, new StoreCatalog())), Hints.NONE);

    assertThat(found.layout().fields()).extracting(SourceField::name).containsExactly("ID");
    assertThat(found.notes()).anyMatch(note -> note.contains("merged cells"));
    assertThat(new Jobs(folder).failure("/INFILE=in.xlsx /FIELD=(id)")).contains("damaged");
  }
}
