package org.sluice.jobs.set;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.jobs.Jobs;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.TextEdit;
import org.sluice.servers.Database;
import org.sluice.servers.Server;

/** The jobs of {@code examples/lookups}, whose results on SQLite the acceptance cases hold. */
class LookupExamplesTest {
  private static final Path EXAMPLES = Path.of("../../examples/lookups");
  private static final String SHOW_REPORT =
      "/INFILE=report.out.xlsx /FIELD=(ACCOUNT_NUMBER) /FIELD=(LOOKUP_NAME) /FIELD=(LOOKUP_PHONE) /FIELD=(AMOUNT_DUE) /REPORT";

  @TempDir Path folder;
  private Jobs jobs;

  @BeforeEach
  void copyExamples() throws IOException {
    try (Stream<Path> files = Files.list(EXAMPLES)) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
    jobs = new Jobs(folder);
  }

  @Test
  void mariaDbGivesWhatSqliteDoes() {
    List<String> onSqlite = shopResults();
    Database database = Server.MARIADB.newDatabase();
    database.execute(
        ("CREATE DATABASE new_schema2; USE new_schema2;" + jobs.read("shop.sql").strip())
            .split(";"));
    jobs.variable("SLUICE_DSN_NEW_MYSQL", database.url()).file("shop.db", "");

    assertThat(shopResults())
        .isEqualTo(onSqlite)
        .contains("40117\tPaloma Reeves\t207-555-0142\t86.20");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          /INCOLLECT=200 # limit to 200 records | => `\\n` => /FIELD=(ID) /REPORT /OUTFILE=o
          /FIELD=(S) /OUTFILE=o /FIELD=(E=enc_fp_aes256_alphanum(S,”EPWD:p4/J1==”| => ) => , TYPE=ASCII, POSITION=3) /FIELD=(S, POSITION=20)
          /FIELD=(S) /OUTFILE=o /FIELD = (C, SET FIRST = State_City.set [“Penn”, | => “ => York”])
          """)
  void aSlipInAPastedScriptHasItsQuickFix(String before, String missing, String after) {
    String start = "/INFILE=in " + before.replace("|", "");
    List<Diagnostic> errors = errors(start + after);

    assertThat(errors).hasSize(1);
    String mended = TextEdit.apply(start + after, errors.getFirst().fixes().getFirst().edits());
    assertThat(mended).isEqualTo(start + missing.translateEscapes() + after);
    assertThat(errors(mended)).isEmpty();
  }

  private List<String> shopResults() {
    jobs.run(jobs.read("PriceData.rcl"));
    jobs.run(jobs.read("PastDue.scl"));
    return Stream.concat(jobs.read("testPriceData.out.xml").lines(), jobs.run(SHOW_REPORT).stream())
        .toList();
  }

  private List<Diagnostic> errors(String script) {
    return new JobCompiler(Mode.RUN)
        .compile(folder.resolve("job.scl"), script).diagnostics().stream()
            .filter(Diagnostic::isError)
            .toList();
  }
}
