package org.sluice.design.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;

/** Drafts of a job that exists only in a test. */
final class Drafts {
  static final Path JOB = Path.of("project", "job.scl").toAbsolutePath();

  /** A source, to which a test adds the rest of its job. */
  static final String PEOPLE =
      """
      /INFILE=people.csv
          /PROCESS=CSV
          /FIELD=(ID, TYPE=WHOLE_NUMBER)
          /FIELD=(NAME, CDEF="Full name")
          /FIELD=(BORN, TYPE=ISO_DATE)
      """;

  static final FieldRule STARS = new FieldRule(value -> "replace_chars(" + value + ")", true);

  private Drafts() {}

  static JobDraft of(String text) {
    return JobDraft.of(JOB, text);
  }

  /** With a file {@code layout.ddf} beside the job. */
  static JobDraft of(String text, String layout) {
    return of(text)
        .withFiles(
            file -> {
              if (!file.equals(JOB.resolveSibling("layout.ddf"))) {
                throw new NoSuchFileException(file.toString());
              }
              return layout;
            });
  }

  /** The text from the first target on, of a draft that must have no errors or warnings. */
  static String targets(JobDraft draft) {
    assertThat(draft.problems()).isEmpty();
    return draft.text().substring(draft.text().indexOf("/OUTFILE"));
  }

  /** The text of a draft that must pass a check without a word. */
  static String checked(JobDraft draft) {
    assertThat(new JobCompiler(Mode.CHECK).compile(draft.file(), draft.text()).diagnostics())
        .isEmpty();
    return draft.text();
  }
}
