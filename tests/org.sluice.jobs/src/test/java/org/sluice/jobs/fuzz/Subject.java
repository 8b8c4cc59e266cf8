package org.sluice.jobs.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.design.protect.PlanFile;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.PlanException;
import org.sluice.flow.file.ModelFileException;
import org.sluice.jobs.sheet.SampleBooks;
import org.sluice.stores.connection.ConnectionsFile;

/** What can be fuzzed. Trying an input returns if Sluice gives a result or a located message. */
enum Subject {
  SCRIPT("job.scl", Trials::script),
  DELIMITED(
      "in.txt",
      """
      /INFILE=in.txt /FIELD=(id, POS=1, SEP="\\t", WHOLE_NUMBER) /FIELD=(name, POS=2, SEP="\\t", FRAME='"')
      /FIELD=(amount, POS=3, SEP="\\t", NUMERIC) /FIELD=(day, POS=4, SEP="\\t", ISO_DATE) /INSKIP=1 /INSKIP_LAST=1"""),
  CSV("in.csv", "/INFILE=in.csv /PROCESS=CSV" + Subject.BY_NAME),
  FIXED(
      "in.txt",
      """
      /INFILE=in.txt /FIELD=(id, POS=1, SIZE=4, WHOLE_NUMBER) /FIELD=(name, POS=5, SIZE=9)
      /FIELD=(amount, POS=14, SIZE=6, NUMERIC) /FIELD=(day, POS=20, SIZE=10, ISO_DATE)"""),
  SET(
      "in.set",
      """
      /SEED=1 /INFILE=generated /PROCESS=RANDOM /INCOLLECT=5 /FIELD=(id, SET={[1,3]}, WHOLE_NUMBER)
      /FIELD=(name, SET="in.set" [id] DEFAULT="x") /FIELD=(amount, SET="in.set") /FIELD=(day, SET="in.set" SELECT=ALL)"""),
  JSON(
      "in.json",
      """
      /INFILE=in.json /PROCESS=JSON /FIELD=(id, WHOLE_NUMBER) /FIELD=(name, JDEF="names.0")
      /FIELD=(amount, NUMERIC, JDEF="pay.amount") /FIELD=(day)"""),
  XML("in.xml", "/INFILE=in.xml /PROCESS=XML" + Subject.BY_NAME),
  /** The input is a sheet's rows and, after a bar, a number format. */
  XLSX("in.xlsx", "/INFILE=in.xlsx" + Subject.BY_NAME),
  XLS(
      "in.xls",
      "/INFILE=in.xls /FIELD=(id, POS=1) /FIELD=(name, POS=2) /FIELD=(amount, POS=3) /FIELD=(day, POS=4)"),
  FLOW("in.flow", Trials::flow),
  RULES("in.rules", Trials::rules),
  PLAN(PlanFile.NAME, Trials::plan),
  CLASSES(DataClasses.FILE_NAME, Trials::classes),
  CONNECTIONS(ConnectionsFile.NAME, Trials::connections),
  /** Its name tells nothing of its format. */
  DISCOVERY("in.data", Trials::discovery);

  private static final String BY_NAME =
      " /FIELD=(id, WHOLE_NUMBER) /FIELD=(name) /FIELD=(amount, NUMERIC) /FIELD=(day, ISO_DATE)";

  private final String file;
  private final Trials.Trial trial;

  Subject(String file, String inputSection) {
    this(file, Trials.reading(inputSection));
  }

  Subject(String file, Trials.Trial trial) {
    this.file = file;
    this.trial = trial;
  }

  void tryInput(byte[] bytes, Path folder) throws IOException {
    if (this == XLSX) {
      String[] parts = new String(bytes, UTF_8).split("\\|", 2);
      SampleBooks.ofMarkup(folder.resolve(file), "", parts[parts.length - 1], parts[0]);
    } else {
      Files.write(folder.resolve(file), bytes);
    }
    try {
      trial.run(folder.resolve(file));
    } catch (JobFailure | ModelFileException failure) {
      assertThat(failure.getMessage()).containsAnyOf(file, "job.scl", "generated:");
      String text = new String(bytes, UTF_8);
      for (String word : List.of("Exception", "java.")) {
        if (!text.contains(word)) {
          assertThat(failure.getMessage()).doesNotContain(word);
        }
      }
    } catch (PlanException mistake) {
      assertThat(mistake.at().file()).endsWith("job.scl");
    }
  }
}
