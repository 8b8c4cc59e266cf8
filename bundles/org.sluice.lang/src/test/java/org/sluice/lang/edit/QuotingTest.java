package org.sluice.lang.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Job;
import org.sluice.lang.Scripts;

/** Whatever is spelt comes back from the compiler as it was. */
class QuotingTest {
  private static final String[] PIECES =
      "a|N|7|_| |$|${|}|{|HOME|#|\\|/|\"|'|“|”|„|‘|’|\n|\r|\t|,|(|)|[|=|;|é|ß|日|𝒜|\u0301|\u00A0|-|.|/FIELD=|IF|NOT|SET"
          .split("\\|");

  @Test
  void anyTextIsAString() {
    texts()
        .forEach(
            text -> {
              Job job =
                  Scripts.plan(
                      Scripts.INPUT
                          + "/OUTFILE=o /PROCESS=CSV /FIELD=(a, CDEF=%s)"
                              .formatted(Quoting.string(text)));
              assertThat(Scripts.written(job).getFirst().heading()).isEqualTo(text);
            });
  }

  @Test
  void aPathComesBackOrIsRefused() {
    texts()
        .filter(text -> !text.matches("(?s).*[\r\n].*"))
        .filter(text -> !(text.matches(".*[\"“”„].*") && text.matches(".*['‘’].*")))
        .forEach(
            text ->
                assertThat(target(Quoting.path(text)).name()).isEqualTo(text.replace('\\', '/')));
    assertThatThrownBy(() -> Quoting.path("a\nb"))
        .hasMessage("A script cannot name \"a\\nb\", as it holds a line break or a NUL.");
    assertThatThrownBy(() -> Quoting.path("it's \"x\"")).isInstanceOf(UnwritableException.class);
  }

  @Test
  void onlyPathsThatNeedQuotesGetThem() {
    assertThat(Quoting.path("../data/in-2.csv")).isEqualTo("../data/in-2.csv");
    assertThat(Quoting.path("my data.csv")).isEqualTo("\"my data.csv\"");
  }

  @Test
  void tablesAndSheetsComeBack() {
    var table = new Address.Table("app.V$LOG \"1\"\\x", Address.Login.of("{a;b} "));
    assertThat(target(Quoting.address(table))).isEqualTo(table);
    var sheet = new Address.File("a b.xlsx", new Address.Sheet("Ann's; $x", "A1:B2", true));
    assertThat(target(Quoting.address(sheet))).isEqualTo(sheet);
  }

  @Test
  void anAddressLosesItsPassword() {
    var login = new Address.Login("shop", null, "ann", "secret");
    assertThat(Quoting.text(new Address.Table("t", login))).isEqualTo("t;DSN=shop;");
    var url = new Address.Login(null, "mongodb://ann:secret@db/shop", null, null);
    assertThat(Quoting.text(new Address.Table("t", url))).isEqualTo("t;mongodb://db/shop");
  }

  @Test
  void aPathLeadsFromTheScriptsFolder() {
    Path jobs = Path.of("project", "jobs").toAbsolutePath();
    assertThat(Quoting.relative(jobs, jobs.resolveSibling("in.csv"))).isEqualTo("../in.csv");
    assertThat(Quoting.relative(jobs, jobs.resolve("stdin"))).isEqualTo("./stdin");
  }

  @Test
  void anyHeadingsGiveDifferentNamesThatCanBeDefinedAndUsed() {
    var names = new FieldNames();
    List<String> given =
        Stream.concat(Stream.of("sequencer", "", "", "if", "not"), texts())
            .map(names::next)
            .toList();
    var input = new StringBuilder("/INFILE=in /FIELD_PREDICATE=(SEP=\",\")\n");
    var output = new StringBuilder("/OUTFILE=out /FIELD_PREDICATE=(SEP=\",\")\n");
    for (String name : given) {
      input.append("/FIELD=(%s)\n".formatted(name));
      output.append("/FIELD=(%s=trim(%s))\n".formatted(name, name));
    }
    assertThat(Scripts.written(Scripts.plan(input.append(output).toString())))
        .extracting(placed -> placed.field().name())
        .isEqualTo(given)
        .doesNotHaveDuplicates();
  }

  @Test
  void namesReadLikeTheirHeadings() {
    var names = new FieldNames(List.of("id"));
    assertThat(Stream.of("Paid on", "Amount (€)", "2021", "_id", "Größe", "ID").map(names::next))
        .containsExactly("PAID_ON", "AMOUNT", "_2021", "_ID", "GRÖSSE", "ID_2");
  }

  private static Address target(String spelt) {
    return Scripts.plan(Scripts.INPUT + "/OUTFILE=" + spelt + "\n/FIELD=(a)")
        .outputs()
        .getFirst()
        .address();
  }

  private static Stream<String> texts() {
    var random = new Random(1);
    return Stream.generate(
            () ->
                random
                    .ints(1 + random.nextInt(6), 0, PIECES.length)
                    .mapToObj(piece -> PIECES[piece])
                    .collect(Collectors.joining()))
        .limit(1000);
  }
}
