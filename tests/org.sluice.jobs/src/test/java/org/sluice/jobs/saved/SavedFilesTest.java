package org.sluice.jobs.saved;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Hints;
import org.sluice.design.discover.SourceField;
import org.sluice.design.profile.ColumnProfile;
import org.sluice.design.profile.Means;
import org.sluice.design.profile.Profile;
import org.sluice.design.profile.Profiler;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.Surroundings;
import org.sluice.jobs.Jobs;
import org.sluice.stores.StoreCatalog;

/**
 * A file as people save it gives the clean file's result, or a message that names the cause,
 * wherever the machine stands.
 */
@ParameterizedClass
@CsvSource({"en-US, UTC", "tr-TR, Pacific/Kiritimati"})
class SavedFilesTest {
  private static final List<String> CLEAN_RESULT =
      List.of(
          "2 CRÈME -7.25 2023-12-25",
          "4 IVY 0.75 2024-11-15",
          "1 IRIS 1234.50 2024-01-31",
          "3 LILIES 19999.99 2024-03-04");
  private static final String COPY = "/REPORT /OUTFILE=stdout /PROCESS=CSV";

  private final Locale ownLocale = Locale.getDefault();
  private final TimeZone ownZone = TimeZone.getDefault();

  @Parameter(0)
  String language = "";

  @Parameter(1)
  String zone = "";

  @TempDir Path folder;

  @BeforeEach
  void travel() {
    Locale.setDefault(Locale.forLanguageTag(language));
    TimeZone.setDefault(TimeZone.getTimeZone(zone));
  }

  @AfterEach
  void comeBack() {
    Locale.setDefault(ownLocale);
    TimeZone.setDefault(ownZone);
  }

  static Stream<Arguments> savedFiles() {
    return Variant.all()
        .flatMap(
            variant ->
                variant.formats().stream().sorted().map(format -> arguments(format, variant)));
  }

  @ParameterizedTest
  @MethodSource("savedFiles")
  void runsDiscoversAndProfiles(FileFormat format, Variant variant) throws IOException {
    Files.write(folder.resolve(format.file), format.save(variant));
    String script = format.section() + sorted(List.of("id", "title", "price", "paid"));
    if (variant.runSays().isEmpty()) {
      assertThat(new Jobs(folder).run(script)).isEqualTo(CLEAN_RESULT);
    } else {
      assertThat(messages(script)).contains(variant.runSays());
    }

    var source = DataSource.of(format.file, Surroundings.of(folder, new StoreCatalog()));
    Discovery found = Discovery.of(source, Hints.NONE);
    Profile profile =
        new Profiler(source, found.layout(), DataClasses.of(folder), Means.modest()).measure();
    if (variant.discoverySays().isEmpty()) {
      List<String> names = found.layout().fields().stream().map(SourceField::name).toList();
      assertThat(
              new Jobs(folder)
                  .run("/INFILE=" + format.file + "\n" + found.layout().text() + sorted(names)))
          .isEqualTo(CLEAN_RESULT);
      assertThat(profile.rows()).isEqualTo(CLEAN_RESULT.size());
      assertThat(profile.columns().subList(2, 4))
          .extracting(ColumnProfile::range)
          .containsExactly(
              new ColumnProfile.Range("-7.25", "19999.99"),
              new ColumnProfile.Range("2023-12-25", "2024-11-15"));
    } else {
      assertThat(String.join("\n", found.notes())).contains(variant.discoverySays());
      assertThat(String.join("\n", profile.safeNotes(found))).contains(variant.discoverySays());
    }
  }

  @ParameterizedTest
  @FieldSource("org.sluice.jobs.saved.Variant#HEADED")
  void aMereCopyRemarksOnWhatIsNoRecord(FileFormat format) throws IOException {
    assertThat(copy(format, Variant.UNITS, ""))
        .contains(":2: field price is not a number", "/INSKIP=2")
        .doesNotContain("EUR")
        .doesNotContainPattern("(\\S+): \\1:2");
    assertThat(copy(format, Variant.UNITS, "/INSKIP=2 ")).doesNotContain("is not");
    assertThat(copy(format, Variant.DECIMAL_COMMAS, ""))
        .contains(":2: field price is not a number")
        .doesNotContain("units");
    assertThat(copy(format, Variant.DECIMAL_COMMAS, "/DECIMAL_POINT=\",\" "))
        .doesNotContain("is not");
    assertThat(copy(format, Variant.TOTALS, ""))
        .contains("/INSKIP_LAST=1")
        .doesNotContain("is not");
    assertThat(copy(format, Variant.TOTALS, "/INSKIP_LAST=1 ")).doesNotContain("totals");
  }

  @ParameterizedTest
  @FieldSource("org.sluice.jobs.saved.Variant#OF_TEXT")
  void looksUpInASet(Variant variant) throws IOException {
    Files.write(folder.resolve("in.set"), variant.encode("Iris\tblue\nCrème\twhite\nIvy\tgreen\n"));
    Jobs jobs = new Jobs(folder).file("keys", "Ivy\nIris\nCrème\n");

    assertThat(
            jobs.run(
                "/INFILE=keys /FIELD=(k) /REPORT /OUTFILE=stdout /FIELD=(v, SET=\"in.set\" [k])"))
        .containsExactly("green", "blue", "white");
  }

  @Test
  void textThatIsReadByPositionGetsANoteWhereItsFirstLineDisagrees() {
    String fields =
        "/FIELD_PREDICATE=(POS=1, SEP=\";\") /FIELD=(a) /FIELD=(b) /FIELD=(c) /FIELD=(d) /REPORT";
    new Jobs(folder).file("named", "sep=;\n1;2;3;4\n").file("narrow", "a;c;d\n1;3;4\n");

    assertThat(messages("/INFILE=named " + fields))
        .contains("named:1: this line names the separator");
    assertThat(messages("/INFILE=narrow /INSKIP=1 " + fields))
        .contains("the heading c is at position 2, but its field is read from position 3");
  }

  private String copy(FileFormat format, Variant variant, String statement) throws IOException {
    Files.write(folder.resolve(format.file), format.save(variant));
    var jobs = new Jobs(folder);
    jobs.run(format.section() + statement + COPY);
    return String.join("\n", jobs.notes());
  }

  /** Those of a run, whether it fails or not. */
  private String messages(String script) {
    var jobs = new Jobs(folder);
    try {
      jobs.run(script);
      return String.join("\n", jobs.notes());
    } catch (JobFailure failure) {
      return String.valueOf(failure.getMessage());
    }
  }

  /** The rest of a job that computes with each value, so that its spelling cannot matter. */
  private static String sorted(List<String> names) {
    return """
        /SORT /KEY=%3$s
        /OUTFILE=stdout /FIELD_PREDICATE=(POSITION=1, SEPARATOR=" ")
        /FIELD=(a=trim(%1$s)) /FIELD=(b=toupper(trim(%2$s)))
        /FIELD=(c=%3$s + 0, NUMERIC, PRECISION=2) /FIELD=(d=%4$s + 0, ISO_DATE)
        """
        .formatted(names.toArray());
  }
}
