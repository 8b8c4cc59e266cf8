package org.sluice.bench;

import java.util.List;
import org.sluice.bench.Shapes.Shape;

/** Joins, summaries and other work in unusual shapes, beside a plain sort of the same records. */
final class ActionShapes {
  private static final Dataset PEOPLE =
      new Dataset("numbered-people.tsv", "", 4, (records, id) -> id + "\t" + records.person(), "");

  private static final String TABS = " /FIELD_PREDICATE=(SEPARATOR=\"\\t\", POSITION=1) ";
  private static final String FIELDS = TABS + "/FIELD=(id, WHOLE) " + InventedRecords.PERSON_FIELDS;
  private static final String READ = "/INFILE=" + PEOPLE.file() + " /ALIAS=a" + FIELDS;
  private static final String WRITE = " /OUTFILE=result" + TABS;
  private static final String KEPT = WRITE + "/FIELD=(a.id) /FIELD=(a.name) /FIELD=(a.pay)";
  private static final String REPORT = READ + " /REPORT" + KEPT;

  static final Benchmark BENCHMARK =
      new Shapes(
          "actions",
          "join, sum, merge, look up and reject in unusual shapes, with a quarter of the rows",
          List.of(
              shape("plain sort", READ + " /SORT /KEY=id" + KEPT),
              shape("sort by four keys", READ + keys("age", "(born, DESC)", "name", "pay") + KEPT),
              shape("no duplicates", READ + keys("zip") + " /NODUPLICATES" + KEPT),
              shape("duplicates only", READ + keys("name") + " /DUPLICATESONLY" + KEPT),
              summary("few groups", "age"),
              summary("many groups", "name"),
              summary("a group for each", "id"),
              shape(
                  "subtotals and details",
                  READ + keys("zip") + KEPT + WRITE + "/FIELD=(s) /SUM s FROM pay BREAK zip"),
              shape("moving average", REPORT + " /FIELD=(m) /AVERAGE m FROM pay RUNNING 100"),
              join("join, one to one", "cut -f1,2", "a.id EQ b.k"),
              join(
                  "join, few keys",
                  "awk -v OFS='\\t' '!seen[$6]++ {print $6, $2}'",
                  "a.age EQ b.k"),
              join("join, no match", "cut -f3,4", "a.name EQ b.k"),
              shape(
                  "merge of 100 files",
                  "/INFILE=shape.part*" + FIELDS + " /ALIAS=a /MERGE /KEY=id" + KEPT,
                  "sort -n " + PEOPLE.file() + " | split -n r/100 - shape.part"),
              shape(
                  "check of order",
                  "/INFILE=shape.sorted" + FIELDS + " /CHECK /KEY=id",
                  "sort -n " + PEOPLE.file() + " > shape.sorted"),
              shape(
                  "nearest entry of a set",
                  REPORT + " /FIELD=(s, SET=shape.set [pay] SEARCH=LE)",
                  "awk -v OFS='\\t' 'NR % 10 == 0 {print $7, $2}' "
                      + PEOPLE.file()
                      + " > shape.set"),
              shape(
                  "set of ranges",
                  REPORT + " /FIELD=(s, SET=shape.set [age])",
                  "seq 9999 | awk '{print $1 % 100 \"\\t[\" $1 \".00,99999.99]\"}' > shape.set"),
              shape(
                  "regular expressions",
                  REPORT
                      + " /FIELD=(r=regex_replace(name, '(\\w+) (\\w+)', '$2, $1'))"
                      + " /INCLUDE WHERE ispattern(email, '^[a-z.]+@[a-z]+[.](com|org)$')"),
              shape(
                  "dates in four spellings",
                  REPORT
                      + " /FIELD=(b=born + 30, AMERICAN_DATE) /FIELD=(c=born, EUROPEAN_TIMESTAMP)"
                      + " /FIELD=(d=born, FORMAT='%a %e %B %Y')"),
              rejecting("1% bad numbers", "NR % 100 == 0 {$7 = \"n/a\"}"),
              rejecting("half bad numbers", "NR % 2 == 0 {$7 = \"n/a\"}"),
              rejecting("half bad dates", "NR % 2 == 0 {$8 = \"31.12.1999\"}")));

  private ActionShapes() {}

  private static Shape shape(String name, String script) {
    return new Shape(name, PEOPLE, script);
  }

  private static Shape shape(String name, String script, String prepare) {
    return new Shape(name, PEOPLE, script, prepare, Shapes.RUN);
  }

  private static String keys(String... keys) {
    return " /SORT /KEY=" + String.join(" /KEY=", keys);
  }

  private static Shape summary(String name, String key) {
    String fields =
        """
        /FIELD=(KEY) /FIELD=(total) /FIELD=(mean) /FIELD=(latest)
        /SUM total FROM pay BREAK KEY /AVERAGE mean FROM pay BREAK KEY /MAX latest FROM born BREAK KEY
        """;
    return shape(name, READ + keys(key) + WRITE + fields.replace("KEY", key));
  }

  /** The filter makes the right side from the left. */
  private static Shape join(String name, String filter, String condition) {
    String right = " /INFILE=shape.right /ALIAS=b" + TABS + "/FIELD=(k) /FIELD=(v)";
    return shape(
        name,
        READ + right + " /JOIN LEFT_OUTER a b WHERE " + condition + KEPT + " /FIELD=(v)",
        filter + " " + PEOPLE.file() + " > shape.right");
  }

  /** The rule, for awk, spoils some records. */
  private static Shape rejecting(String name, String rule) {
    return shape(
        name,
        REPORT.replace(PEOPLE.file(), "shape.bad /REJECT=result.bad /MAXREJECT=60%")
            + " /FIELD=(gross=pay * 1.2) /FIELD=(due=born + 30)",
        "awk -F'\\t' -v OFS='\\t' '" + rule + " 1' " + PEOPLE.file() + " > shape.bad");
  }
}
