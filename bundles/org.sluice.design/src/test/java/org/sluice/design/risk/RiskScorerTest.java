package org.sluice.design.risk;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Hints;
import org.sluice.design.discover.SourceField;
import org.sluice.design.discover.SourceLayout;
import org.sluice.design.profile.Means;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.run.RunSettings;
import org.sluice.stores.StoreCatalog;

class RiskScorerTest {
  private static final List<String> VISITS =
      List.of(
          "zip code,age,born,key",
          "N1234,31,25/03/1991,flu",
          "N1299,39,14/07/1991,gout",
          "S7001,-1,30/01/1998,flu",
          "S7002,-9,17/12/1998,");

  @TempDir Path folder;

  @Test
  void agreesWithCountingInMemoryWhenItSpills() throws IOException {
    var random = new Random(1);
    List<List<String>> rows =
        Stream.generate(
                () ->
                    List.of(
                        "z" + random.nextInt(300),
                        "" + random.nextInt(90),
                        "s" + random.nextInt(3)))
            .limit(80_000)
            .toList();
    Collection<List<List<String>>> classes =
        rows.stream().collect(groupingBy(row -> row.subList(0, 2))).values();
    List<String> lines =
        Stream.concat(Stream.of("a,b,c"), rows.stream().map(row -> String.join(",", row))).toList();

    Risk risk = score(lines, layout -> Question.of(layout, List.of("a", "B"), "c"));

    assertThat(risk.records()).isEqualTo(rows.size());
    assertThat(risk.classes()).isEqualTo(classes.size());
    assertThat(risk.uniques()).isEqualTo(classes.stream().filter(each -> each.size() == 1).count());
    assertThat(risk.sizes().get(5).label()).isEqualTo("6-10");
    assertThat(risk.sizes().get(5).classes())
        .isEqualTo(classes.stream().filter(each -> each.size() > 5 && each.size() <= 10).count());
  }

  @Test
  void nullsFormAClassButAreNoSensitiveValue() throws IOException {
    List<String> lines = List.of("a,b", ",x", "1,x", ",", "1,y", ",y", "1,z", ",x");

    Risk risk = score(lines, layout -> Question.of(layout, List.of("a"), "b"));

    assertThat(List.of(risk.classes(), risk.k())).containsExactly(2L, 3L);
    assertThat(risk.l()).isEqualTo(2);
  }

  @Test
  void generalisingLowersTheRisk() throws IOException {
    List<Generalisation> ways =
        List.of(
            new Generalisation.Prefix(3), new Generalisation.Bands(10), Generalisation.Period.YEAR);

    Risk after = score(VISITS, layout -> generalised(layout, ways));

    assertThat(score(VISITS, layout -> generalised(layout, ways).plain()).uniques()).isEqualTo(4);
    assertThat(after.measures())
        .containsEntry("k-anonymity", "2")
        .containsEntry("l-diversity", "1")
        .containsEntry("Average risk", "50%");
  }

  @Test
  void withEveryColumnRemovedThereIsOneClass() throws IOException {
    List<Generalisation> ways = List.of(new Generalisation.Removed());

    assertThat(score(VISITS, layout -> generalised(layout, ways)).k()).isEqualTo(4);
  }

  @Test
  void noRecordsMeanNoRisk() throws IOException {
    Risk risk = score(List.of("a,b"), layout -> Question.of(layout, List.of("a"), null));

    assertThat(risk).isEqualTo(new Risk(0, 0, 0, null, List.of()));
    assertThat(risk.highestRisk()).isZero();
  }

  @Test
  void aWrongNameListsTheColumns() {
    assertThatThrownBy(() -> score(VISITS, layout -> Question.of(layout, List.of("sex"), null)))
        .hasMessageContainingAll("\"sex\"", "\"zip code\", \"age\"");
  }

  private static Question generalised(SourceLayout layout, List<Generalisation> ways) {
    var quasi = new LinkedHashMap<SourceField, Generalisation>();
    IntStream.range(0, ways.size()).forEach(i -> quasi.put(layout.fields().get(i), ways.get(i)));
    return new Question(quasi, layout.fields().getLast());
  }

  private Risk score(List<String> lines, Function<SourceLayout, Question> question)
      throws IOException {
    Files.write(folder.resolve("in.csv"), lines);
    DataSource source = DataSource.of("in.csv", Surroundings.of(folder, new StoreCatalog()));
    SourceLayout layout = Discovery.of(source, Hints.NONE).layout();
    var means = new Means(RunSettings.MIN_MEMORY, 2, folder, _ -> {});
    return new RiskScorer(source, layout, question.apply(layout), means).measure();
  }
}
