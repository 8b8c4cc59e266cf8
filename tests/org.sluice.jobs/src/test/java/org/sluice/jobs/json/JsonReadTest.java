package org.sluice.jobs.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.read.Sample;
import org.sluice.engine.source.Sources;
import org.sluice.jobs.Jobs;
import org.sluice.stores.json.JsonColumns;

class JsonReadTest {
  private static final String PEOPLE = "/FIELD=(name) /FIELD=(start, NUMERIC, JDEF=\"term.start\")";
  private static final String ANN = "{\"name\": \"Ann\", \"term\": {\"start\": 1901}}";
  private static final String BO =
      "{\"term\": {\"end\": [], \"start\": 999}, \"name\": \"B}\\\"o\"}";

  @TempDir Path folder;
  private Jobs jobs;

  @BeforeEach
  void start() {
    jobs = new Jobs(folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[@,#]",
        "\uFEFF[\r\n  @,\r\n  #,\r\n]\r\n",
        "@\n#\n",
        "@\r\n\r\n#",
        "@#",
        "@ #\n",
        "@,\n#,\n",
        "[@]\n[]\n[#]",
        "{\"data\": [@,\n#]}",
        "{\"name\": \"export\", \"tags\": [1], \"r\": {\"docs\": [@, #]}, \"links\": [{\"a\": 1}]}",
        "{\"page\": [@]}\n{\"page\": [#]}\n"
      })
  void readsRecordsHoweverTheyAreArranged(String arrangement) {
    String text = arrangement.replace("@", ANN).replace("#", BO);
    assertThat(read(text, PEOPLE)).containsExactly("Ann,1901", "\"B}\"\"o\",999");
    assertThat(read(text.replace("{", "{\n").replace(": ", ":\n"), PEOPLE))
        .containsExactly("Ann,1901", "\"B}\"\"o\",999");
  }

  @Test
  void takesNoCauseFromTheTextThatTheParserQuotes() {
    assertThat(failure("{\"name\": comment}", "/FIELD=(name)")).contains("a value is expected");
    assertThat(failure("{\"name\": /* c */ 1}", "/FIELD=(name)")).contains("JSON has no comments");
  }

  @Test
  void readsARecordWhoseKeysShareAHash() {
    // Jackson sums the groups of four bytes after a key's twelfth, so their order does not count.
    String members =
        IntStream.range(0, 1 << 14)
            .mapToObj(
                i -> Integer.toBinaryString(i | 1 << 14).replace("0", "off_").replace("1", "set_"))
            .collect(Collectors.joining("\":0,\"", "\"", "\":0"));
    assertThat(read("{" + members + ",\"name\":\"Ann\"}", "/FIELD=(name)")).containsExactly("Ann");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \n", "[]", "{\"count\": 0, \"data\": []}"})
  void findsNoRecordsInAnEmptyFile(String text) {
    assertThat(read(text, PEOPLE)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"''|'\n'|''", "[|,|]", "'{\"all\":[\n'|',\n'|'],\"n\":1}'"})
  void keepsTheOrderOfManyBatches(String head, String separator, String foot) {
    List<String> numbers = IntStream.range(0, 40_000).mapToObj(Integer::toString).toList();
    String text =
        numbers.stream()
            .map(
                n ->
                    "{\"pad\":{\"x\":\"}\\\\"
                        + "é".repeat(n.hashCode() % 17)
                        + "\"},\"n\":"
                        + n
                        + "}")
            .collect(Collectors.joining(separator, head, foot));
    assertThat(read(text, "/FIELD=(n)")).isEqualTo(numbers);
  }

  /** A key of its own keeps a record from being like any other, and so sends it to the parser. */
  @Test
  void readsARecordLikeAnEarlierOneJustAsTheParserDoes() {
    String sound =
        "\"name\":\"Zoë\",\"x\":[true,{\"y\":-1.5e+3}],\"term\": {\"start\":10,\"end\":null}}";
    var rests = new ArrayList<>(List.of(sound));
    for (int at = 0; at < sound.length(); at++) {
      for (String other :
          List.of(
              "", " ", "0", "-", "+", ".", "e", "\"", "\\", "\\n", "\t", ",", ":", "[", "]", "é",
              "null")) {
        rests.add(sound.substring(0, at) + other + sound.substring(at));
        rests.add(sound.substring(0, at) + other + sound.substring(at + 1));
      }
    }
    String fields =
        "/FIELD=(n) /FIELD=(name) /FIELD=(y, JDEF=\"x.1.y\") /FIELD=(s, JDEF=\"term.start\") /REJECT=bad /MAXREJECT=100%";
    var alike = new StringBuilder();
    var unlike = new StringBuilder();
    for (int n = 0; n < rests.size(); n++) {
      alike.append("{\"key\":0,\"n\":%d,%s\n".formatted(n, rests.get(n)));
      unlike.append("{\"key%d\":0,\"n\":%<d,%s\n".formatted(n, rests.get(n)));
    }
    assertThat(read(alike.toString(), fields))
        .hasSizeBetween(500, rests.size() - 500)
        .isEqualTo(read(unlike.toString(), fields));
  }

  @Test
  void keepsEachValuesSpelling() {
    String text =
        """
        {"v": 123456789012345678901234567890.10}
        {"v": -1E+3}
        {"v": true}
        {"v": ""}
        {"v": null}
        {}
        {"v": "Zo\\u00eb \\ud83d\\ude00\\/é"}
        """;
    assertThat(read(text, "/FIELD=(v)"))
        .containsExactly(
            "123456789012345678901234567890.10", "-1E+3", "true", "\"\"", "", "", "Zoë 😀/é");
  }

  @Test
  void prefersTheKeyThatIsSpeltAsThePath() {
    String text =
        """
        {"First Name": "a", "A.b": 1, "_id": 7}
        {"FIRST_NAME": "x", "first_name": "b", "firstName": "y", "a": {"b": 2}, "a.b": 9, "id": 8}
        """;
    assertThat(read(text, "/FIELD=(first_name) /FIELD=(v, JDEF=\"a.b\") /FIELD=(id)"))
        .containsExactly("a,1,", "b,2,8");
    assertThat(read(text, "/FIELD=(v, JDEF=\"a\\.b\")")).containsExactly("1", "9");
  }

  @Test
  void indexesArrays() {
    assertThat(read("{\"p\": [{\"n\": 1}, {\"n\": 2}]}\n{\"p\": []}", "/FIELD=(a, JDEF=\"p.1.n\")"))
        .containsExactly("2", "");
    assertThat(read("[[1, \"a\"], [2]]", "/FIELD=(a, JDEF=\"0\") /FIELD=(b, JDEF=\"1\")"))
        .containsExactly("1,a", "2,");
  }

  @Test
  void takesTheArrayThatThePathsName() {
    String text = "{\"old\": [" + (ANN + ",").repeat(20_000) + ANN + "], \"new\": [" + BO + "]}";
    assertThat(failure(text, PEOPLE))
        .contains("those of \"old\" or of \"new\"", "JDEF=\"old.*.name\"");
    assertThat(read(text, "/FIELD=(a, JDEF=\"new.*.term.start\")")).containsExactly("999");
    assertThat(failure(text, "/FIELD=(a, JDEF=\"none.*.name\")"))
        .contains("the array \"none\" is expected");
  }

  @Test
  void tellsOfAPathThatNoRecordHas() {
    assertThat(read(ANN, "/FIELD=(name) /FIELD=(start, JDEF=\"term.strat\")"))
        .containsExactly("Ann,");
    assertThat(jobs.notes())
        .contains("in.json: no record has \"term.strat\", so field start is always NULL");
    assertThat(failure(ANN, "/FIELD=(nmae)")).startsWith("in.json: no record has \"nmae\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{\"name\": \"x\", \"name\": \"y\"}|field name: the record has two values",
        "{\"name\": [\"x\"]}|field name: holds an array",
        "{\"name\": {}}|field name: holds an object",
        "{\"term\": [{\"start\": 1}]}|as in \"term.0.start\"",
        "{\"name\": \"\\ud800\"}|half a character",
        "{\"name\": Canary}|not valid JSON at byte",
        "{\"name\": \"Canary\" \"b\": 1}|a comma is missing",
        "{\"name\": \"Canary|lacks a closing quote or bracket",
        "{\"name\":|lacks a closing quote or bracket",
        "{\"name\": \"Canary\",|lacks a closing quote or bracket",
        "{\"name\": \"Canary\"} Canary}|more follows the object",
        "Canary|not a JSON object"
      })
  void namesABadLineAndCanRejectIt(String line, String cause) {
    String text = ANN + "\n\n" + line + "\n" + BO + "\n" + ANN + "\n";
    assertThat(failure(text, PEOPLE))
        .startsWith("in.json:3: ")
        .contains(cause)
        .doesNotContain("Canary");
    assertThat(read(text, PEOPLE + " /REJECT=bad")).hasSize(3);
    assertThat(jobs.read("bad")).isEqualTo(line + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'[\n@,\n@'|in.json:3: the file ends inside its array",
        "'[\n@,\n{\"name\": 1'|in.json:3: the file ends inside this record",
        "'[\n@\n@]'|in.json:3: not valid JSON: a comma",
        "'[@,\n5]'|in.json:2: the record is not a JSON object",
        "'[@,\n{\n\"name\": x}]'|in.json:2: not valid JSON on line 3",
        "'{\"a\": [@]'|in.json:1: not valid JSON: the object around"
      })
  void refusesABrokenArray(String text, String message) {
    assertThat(failure(text.replace("@", ANN), PEOPLE)).startsWith(message);
  }

  @Test
  void refusesWhatIsPastALimit() {
    jobs.memory(4 << 20);
    assertThat(failure(ANN + "\n{\"x\": \"" + "a".repeat(2 << 20) + "\"}", PEOPLE))
        .startsWith("in.json:2: the record is past the limit of 1 MiB");
    assertThat(failure("{\"x\":" + "[".repeat(300) + "]".repeat(300) + "}", PEOPLE))
        .contains("200 levels of nesting");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"a,b\"", "\"\"", "\"é,\""})
  void quotesALateValueThatCsvMustQuote(String value) {
    String plain = "{\"n\":1,\"t\":\"x\"}\n".repeat(40_000);

    assertThat(read(plain + "{\"n\":2,\"t\":" + value + "}\n", "/FIELD=(n) /FIELD=(t)"))
        .endsWith("1,x", "2," + value);
  }

  @Test
  void tellsApartTheRecordsOfOneLine() {
    String start = "[" + "{\"n\":1},".repeat(30_000);
    jobs.file("in.json", start + "{\"n\":\"x\"},{}]");

    assertThat(
            jobs.failure(
                "/INFILE=in.json /PROCESS=JSON /INSKIP_LAST=1 /FIELD=(n) /SORT /KEY=n /OUTFILE=stdout /FIELD=(n, PRECISION=1)"))
        .isEqualTo("in.json:1: field n: \"x\" is not a number (record 30001 of the line)");
    assertThat(failure(start + "{", "/FIELD=(n)"))
        .startsWith("in.json:1: the file ends")
        .endsWith("(after record 30000 of the line)");
  }

  @Test
  void readsAnotherCharsetOnlyIfItIsNamed() throws IOException {
    Files.writeString(folder.resolve("in.json"), "{\"name\": \"Zoë Ng\"}", ISO_8859_1);
    assertThat(jobs.failure(script("/FIELD=(name)"))).contains("in.json:1", "/CHARSET");
    assertThat(jobs.run(script("/CHARSET=ISO-8859-1 /FIELD=(name)")))
        .containsExactly("name", "Zoë Ng");
  }

  @Test
  void listsThePathsOfAnUnknownFile() {
    jobs.file(
        "in.json", "{\"n\": 2, \"data\": [{\"a\": null, \"x.y\": [1, 2]}, {\"a\": {\"b\": 1}}]}");
    assertThat(
            JsonColumns.of(Sources.file("in.json", folder), TextFormat.LINES, Sample.EVERYTHING)
                .paths())
        .containsExactly("data.*.x\\.y.0", "data.*.x\\.y.1", "data.*.a.b");
  }

  private List<String> read(String text, String fields) {
    return jobs.file("in.json", text).run(script(fields)).stream().skip(1).toList();
  }

  private String failure(String text, String fields) {
    return jobs.file("in.json", text).failure(script(fields));
  }

  private static String script(String fields) {
    return "/INFILE=in.json /PROCESS=JSON " + fields + " /REPORT /OUTFILE=stdout /PROCESS=CSV";
  }
}
