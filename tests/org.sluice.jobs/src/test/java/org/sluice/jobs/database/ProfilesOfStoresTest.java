package org.sluice.jobs.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.design.dataclass.StandardClass;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Hints;
import org.sluice.design.discover.SourceLayout;
import org.sluice.design.profile.ColumnProfile;
import org.sluice.design.profile.Means;
import org.sluice.design.profile.Profile;
import org.sluice.design.profile.Profiler;
import org.sluice.design.risk.Question;
import org.sluice.design.risk.Risk;
import org.sluice.design.risk.RiskScorer;
import org.sluice.engine.resource.Surroundings;
import org.sluice.jobs.Jobs;
import org.sluice.servers.Server;
import org.sluice.stores.StoreCatalog;

class ProfilesOfStoresTest {
  private static final int PEOPLE = 12_000;

  @ParameterizedTest
  @CsvSource({"POSTGRESQL, ODBC", "MARIADB, ODBC", "MONGODB, MONGODB"})
  void profilesAndScoresEveryRecordOfATable(Server server, String process, @TempDir Path folder) {
    String url = server.newDatabase().url();
    new Jobs(folder)
        .variable("SLUICE_DSN_DB", url)
        .file(
            "in.csv",
            IntStream.range(0, PEOPLE)
                .mapToObj(ProfilesOfStoresTest::person)
                .collect(Collectors.joining("", "email,pay,born,ward\n", "")))
        .run(
            "/INFILE=in.csv /PROCESS=CSV /FIELD=(email) /FIELD=(pay, NUMERIC, PRECISION=2) /FIELD=(born, ISO_DATE) /FIELD=(ward) /REPORT"
                + " /OUTFILE=\"people;DSN=db;\" /PROCESS="
                + process);
    var source =
        DataSource.of(
            "people;DSN=db;",
            new Surroundings(folder, Map.of("SLUICE_DSN_DB", url)::get, new StoreCatalog()));
    SourceLayout layout = Discovery.of(source, Hints.NONE).layout();

    Profile profile =
        new Profiler(source, layout, DataClasses.standard(), Means.modest()).measure();
    Risk risk =
        new RiskScorer(source, layout, Question.of(layout, List.of("born"), "ward"), Means.modest())
            .measure();

    List<ColumnProfile> columns =
        profile.columns().subList(profile.columns().size() - 4, profile.columns().size());
    assertThat(profile.rows()).isEqualTo(PEOPLE);
    assertThat(columns.get(0).finding().dataClass()).isEqualTo(StandardClass.EMAIL);
    assertThat(columns.get(1).range()).isEqualTo(new ColumnProfile.Range("-0.25", "11999.25"));
    assertThat(columns.get(1).nulls()).isEqualTo(PEOPLE / 10);
    assertThat(columns.get(3).distinct()).isEqualTo(new ColumnProfile.Distinct(3, true));
    assertThat(List.of(risk.classes(), risk.k(), risk.l())).containsExactly(10L, PEOPLE / 10L, 3L);
  }

  private static String person(int number) {
    String pay = number % 10 == 5 ? "" : number == 0 ? "-0.25" : number + ".25";
    return "p%d@example.org,%s,198%d-02-03,w%d\n".formatted(number, pay, number % 10, number % 3);
  }
}
