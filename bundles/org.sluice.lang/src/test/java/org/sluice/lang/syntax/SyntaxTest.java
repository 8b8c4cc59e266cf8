package org.sluice.lang.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluice.lang.Scripts.syntaxProblems;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxTest {

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/INFILES=(a.txt, \"b c.txt\", logs/*.gz)",
        "/INFILE=\"s.t;DSN=New Shop;UID=u;PWD=p;\" /PROCESS=ODBC /QUERY=\"select '$X' from t\"",
        "/OUTFILE=\"'Past Due'!A1:D50,HEADER;book.xlsx\" /PROCESS=XLSX /UPDATE=(id, k)",
        "/SEED=file:/etc/seed /KEY_CHECK=\"ab12\" /MAXREJECT=2.5% /CHARSET=ISO-8859-1 /HEADER=NONE",
        "/JOIN FULL_OUTER ONLY NOT_SORTED old-1 NOT_SORTED only WHERE old-1.k == only.k AND x EQ y",
        "/JOIN UNORDERED a b /MERGE /CHECK",
        "/FIELD=(ct) /COUNT ct /SUM le FROM x /JOIN ge lt WHERE k /COUNT nc",
        "/SUM=t RUNNING 3 BREAK shop OR day WHERE n GT 0 FROM (n * 2) /COUNT n RUNNING BREAK=x",
        "/MIN from FROM from /MAX m FROM x /AVG = a FROM x RUNNING",
        "/FIELD = (c, SET FIRST = towns.set [“Penn”, k])",
        "/FIELD=(c, SET=ALL \"a.set\") /FIELD=(c, DEFAULT=\"x\" [k] SET=a.set SEARCH=LE ORDER=x)",
        "/FIELD=(c, SET=\"t;DSN=d;\" [k] LOOKUP=\"k,v\", POS=1) /FIELD=(c, SET={a, (0,1)} SELECT=ANY)",
        "/FIELD=(r, RANDOM, MIN_SIZE=1, MAX_SIZE=$N, UPPER) /FIELD=(mask(v, '*', \"ALL\"))",
        "/FIELD=(v, IF a THEN IF b THEN 1 ELSE 2 ELSE IF NOT(c) THEN -3 ELSE 4, SIZE=9.2)",
        "/FIELD=(size, SIZE=3) /FIELD=(if) /FIELD=(end=start + date) /KEY=(desc, DESC)",
        "/CONDITION=(c, TEST=(a CT \"x\")) /OMIT=(CONDITION=c) /DATA=IF c THEN \"a\" ELSE \"b\"",
        "/HEADREC=\"%s %s\", USER, ISO_DATE /FILE=label"
      })
  void theWholeLanguageParses(String script) {
    assertThat(syntaxProblems(script)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          /FEILD=(a, POS=1) => 1: unknown statement /FEILD; did you mean /FIELD?
          /THREADS=(4 +) => 1: unknown statement /THREADS
          FIELD=(a) => 1: a statement starts with /; did you mean /FIELD?
          / SORT => 1: expected a statement's name right after this /
          /FIELD=(a, POSTION=1) => 12: unknown attribute POSTION; did you mean POSITION?
          /FIELD=(a, NUMERC) => 12: unknown attribute NUMERC; did you mean NUMERIC?
          /FIELD=(a, TYPE=ASCI) => 17: unknown type ASCI; did you mean ASCII?
          /FIELD=(a, POS=1, POSITION=2) => 19: POSITION is stated twice
          /FIELD=(a, POS) => 12: POSITION is written POSITION=n
          /FIELD=(a, MILL=1) => 12: MILL is written without a value
          /FIELD=(a, 3) => 12: expected an attribute, such as POSITION=n
          /FIELD=(a, POS=1 SEP=",") => 18: a comma is missing before SEP
          /FIELD=(a, POS=) => 16: expected a value, but found )
          /FIELD=(a,, POS=1) => 11: expected an attribute, but found a comma
          /FIELD=(a, SEP=|) => 16: expected a value after =; did you mean "|"?
          /FIELD=(a, SEP=,) => 16: expected a value after =; did you mean ","?
          /FIELD=(a, SEP=tab) => 16: a SEPARATOR needs quotes; did you mean "\\t"?
          /OMIT WHERE a <> b => 15: there is no operator <>; did you mean NE?
          /OMIT WHERE a=>b => 14: there is no operator =>; did you mean GE?
          /OMIT WHERE a ^= b => 15: there is no operator ^=; did you mean NE?
          /FIELD=(a, SEP=>) => 16: expected a value, but found >
          /OMIT WHERE 4 /a EQ 2 => 15: a / right before a word starts a statement; to divide, put blanks on both sides of it
          /OMIT WHERE a/count > 2 => 14: a / right before a word starts a statement; to divide, put blanks on both sides of it
          /OMIT WHERE 2 EQ 4 /a => 20: unknown statement /a; to divide, put blanks on both sides of the /
          /KEY=(a) /THREADS => 10: unknown statement /THREADS
          /KEY=(a, b) => 10: unknown attribute b; to sort by several fields, give each its own /KEY
          /KEY=(a, SIZE=3) => 10: SIZE belongs in a /FIELD, which the key then names
          /DATA={3}"-" => 7: /DATA takes no count in braces; write the text out
          /FIELD=(a b) => 11: expected a comma or ), but found b
          /FIELD=(a)) => 11: this ) closes nothing
          /FIELD=(a, SEP="|) => 16: this string has no closing quote
          /FIELD=(a, POS=1 => 16: a closing ) is missing here
          /FIELD=(a, IF a EQ 1 THNE 2) => 22: expected THEN, but found THNE; did you mean THEN?
          /FIELD=(a, SET=x.set SELECT=ANNY) => 29: unknown selection ANNY; did you mean ANY?
          /FIELD=(a, SET={x, y) => 21: expected a comma or }, but found )
          /FIELD=(a, DEFAULT="x") => 12: this belongs to a SET, but there is none
          /OMIT a EQ 1 => 7: expected WHERE after /OMIT
          /OMIT WHER a EQ 1 => 7: expected WHERE after /OMIT; did you mean WHERE?
          /OMIT WHERE a EQ => 15: expected a value after EQ
          /OMIT WHERE a ADN b => 15: expected the end of /OMIT, but found ADN; did you mean AND?
          /OUTFILE= => 1: /OUTFILE is written /OUTFILE=path
          /OUTFILE=a, b => 13: /OUTFILE takes one value
          /INFILE=a, => 10: expected a file's name after a comma
          /SORT x => 7: /SORT takes no value
          /SUM 1 => 1: /SUM is written /SUM name FROM value
          /JOIN a => 1: /JOIN is written /JOIN left right WHERE condition
          /JOIN INER a b WHERE x => 7: unknown kind of join INER; did you mean INNER?
          /CONDITION=(c) => 1: /CONDITION is written /CONDITION=(name, TEST=(condition))
          """)
  void aMistakeGetsOneErrorAtItsPlace(String statement, String expected) {
    assertThat(syntaxProblems("/SORT\n" + statement + "\n/OUTFILE=out\n"))
        .containsExactly("2:" + expected.replaceFirst(": ", ": error: "));
  }

  @Test
  void everyItemAndEveryStatementGetsItsOwnError() {
    assertThat(syntaxProblems("/FIELD=(a, POS=, SEP=)\n/KEY=(a\n/SORTT\n/FIELD=(b, PSO=1)"))
        .extracting(problem -> problem.split(": ")[0])
        .containsExactly("1:16", "1:22", "2:7", "3:1", "4:12");
  }

  @Test
  void aRunOfTextThatIsNoStatementIsOneError() {
    assertThat(syntaxProblems("/OMIT WHERE a\n  AND b\n  AND c\n/SORT"))
        .singleElement()
        .asString()
        .startsWith("2:3: error: expected a statement");
  }

  @Test
  void anotherLanguagesCommentIsOneError() {
    assertThat(syntaxProblems("/KEY=(a) // by name"))
        .singleElement()
        .asString()
        .endsWith("start with #");
  }

  @Test
  void aCallThatIsNotClosedIsReportedWhereItShouldEnd() {
    String script = "/FIELD=(e=enc(ssn,”key”, TYPE=ASCII, POS=3) /FIELD=(b, POS=4) /REPORT";

    assertThat(syntaxProblems(script)).containsExactly("1:23: error: a closing ) is missing here");
  }

  @Test
  void aStringThatIsNotOpenedIsReportedAtItsWord() {
    assertThat(syntaxProblems("/FIELD=(c, SET=a.set [“Penn”, York”]) /FIELD=(d, SEP=\",\")"))
        .containsExactly("1:31: error: this string has no opening quote");
  }

  @Test
  void aCommentThatSwallowsTheOnlyTargetIsAnError() {
    assertThat(syntaxProblems("/INFILE=in # a few /FIELD=(a) /OUTFILE=out"))
        .singleElement()
        .asString()
        .startsWith("1:12: error: this comment hides");
    assertThat(syntaxProblems("/INFILE=in\n# /OUTFILE=out")).isEmpty();
    assertThat(syntaxProblems("/INFILE=in # /OUTFILE=old\n/OUTFILE=new")).isEmpty();
  }

  @Test
  void aMessageNeverQuotesAString() {
    assertThat(syntaxProblems("/INFILE=a \"t;PWD=secret\" /FIELD=(a \"secret\")"))
        .hasSize(2)
        .noneMatch(problem -> problem.contains("secret"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"/OUTFILE=o#1.txt", "/INFILE=a, b#2", "/SPEC=c#.ddf", "/NULL_STR=NA#"})
  void aCommentThatTouchesAnUnquotedValueGetsAWarning(String statement) {
    assertThat(syntaxProblems(statement))
        .singleElement()
        .asString()
        .startsWith("1:" + (statement.indexOf('#') + 1) + ": warning: this # starts a comment");
    assertThat(syntaxProblems(statement.replace("#", " #"))).isEmpty();
  }
}
