package org.sluice.jobs.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.jobs.Jobs;

class JsonWriteTest {
  private static final String FROM_CSV =
      "/INFILE=in.csv /PROCESS=CSV /FIELD=(a, POS=1) /FIELD=(b, POS=2) /REPORT ";

  @TempDir Path folder;
  private Jobs jobs;

  @BeforeEach
  void start() {
    jobs = new Jobs(folder).file("in.csv", "a,b\n1,x\n");
  }

  @Test
  void writesNumbersBareAndTextEscaped() {
    jobs.file("in.csv", "a,b\n007.50,\"\"\"\\\t\né\"\n\"+1,234\",\"\"\n.5,\n ,007\n");
    assertThat(jobs.run(FROM_CSV + "/OUTFILE=stdout /PROCESS=JSON /FIELD=(a, NUMERIC) /FIELD=(b)"))
        .containsExactly(
            "[",
            "{\"a\":7.50,\"b\":\"\\\"\\\\\\t\\né\"},",
            "{\"a\":1234,\"b\":\"\"},",
            "{\"a\":0.5,\"b\":null},",
            "{\"a\":null,\"b\":\"007\"}",
            "]");
  }

  @Test
  void keepsTheTypesOfCopiesThroughASort() {
    List<String> lines =
        Stream.of("1.50", "\"1.50\"", "true", "\"true\"", "1e400", "null")
            .map(v -> "{\"v\":" + v + "}")
            .toList();
    jobs.file("in.json", String.join("\n", lines));
    jobs.run(
        "/INFILE=in.json /PROCESS=JSON /DECIMAL_POINT=\",\" /FIELD=(v) /FIELD=(k=1) /SORT /KEY=k /OUTFILE=o.jsonl /PROCESS=JSON /FIELD=(v)");
    assertThat(jobs.read("o.jsonl").lines()).isEqualTo(lines);
  }

  @Test
  void nestsByPathAndInterleavesLayouts() {
    jobs.run(
        FROM_CSV
            + """
        /OUTFILE=o.jsonl /PROCESS=JSON /FIELD=(a, JDEF="p.1.n") /FIELD=(b, JDEF="x\\.y") /FIELD=(c=a, JDEF="p.1.m")
        /OUTFILE=o.jsonl /PROCESS=JSON /FIELD=(b, JDEF="sales.2021") /FIELD=(a, BOOLEAN)
        """);
    assertThat(jobs.read("o.jsonl").lines())
        .containsExactly(
            "{\"p\":[null,{\"n\":\"1\",\"m\":\"1\"}],\"x.y\":\"x\"}",
            "{\"sales\":{\"2021\":\"x\"},\"a\":true}");
  }

  @Test
  void refusesPathsThatConflict() {
    String output = FROM_CSV + "/OUTFILE=o /PROCESS=JSON /FIELD=(a, JDEF=\"p\") ";
    assertThat(jobs.failure(output + "/FIELD=(b, JDEF=\"p\")"))
        .isEqualTo("fields a and b are both written to \"p\"");
    assertThat(jobs.failure(output + "/FIELD=(b, JDEF=\"p.q\")"))
        .endsWith("cannot also hold \"p.q\"");
  }

  @Test
  void namesAValueThatIsNoNumber() {
    assertThat(jobs.failure(FROM_CSV + "/OUTFILE=o /PROCESS=JSON /FIELD=(b, NUMERIC)"))
        .isEqualTo("in.csv:2: field b: \"x\" is not a number");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "o.json",
        "o.jsonl",
        "o.json.gz",
        "o.ndjson.gz",
        "o.json /CHARSET=UTF-16",
        "o.jsonl /CHARSET=US-ASCII"
      })
  void appendsToWhatItWrote(String file) {
    String append = FROM_CSV + "/OUTFILE=" + file + " /PROCESS=JSON /APPEND";
    for (String rows : List.of("", "1,é😀\n", "", "2,y\n")) {
      jobs.file("in.csv", "a,b\n" + rows).run(append);
    }
    assertThat(
            jobs.run(
                "/INFILE=" + file + " /PROCESS=JSON /FIELD=(b) /REPORT /OUTFILE=stdout /FIELD=(b)"))
        .containsExactly("é😀", "y");
  }

  @Test
  void appendsToFilesOfOthersOrLeavesThemAlone() {
    String append = FROM_CSV + "/OUTFILE=%s /PROCESS=JSON /APPEND /FIELD=(b)";
    jobs.file("o.json", "[ {\"k\": \"]\"} ]\n").file("o.jsonl", "{}");
    jobs.run(append.formatted("o.json"));
    jobs.run(append.formatted("o.jsonl"));
    assertThat(jobs.read("o.json").lines())
        .containsExactly("[ {\"k\": \"]\"},", "{\"b\":\"x\"}", "]");
    assertThat(jobs.read("o.jsonl").lines()).containsExactly("{}", "{\"b\":\"x\"}");

    jobs.file("o.json", "[{}").file("o.jsonl", "[{}]");
    assertThat(jobs.failure(append.formatted("o.json"))).startsWith("o.json:1: cannot append");
    assertThat(jobs.failure(append.formatted("o.jsonl"))).startsWith("o.jsonl: cannot append");
    assertThat(jobs.read("o.json")).isEqualTo("[{}");

    jobs.file("o.json", "[".repeat(300) + "]".repeat(300));
    assertThat(jobs.failure(append.formatted("o.json"))).contains("limit of 200 levels");
  }
}
