package org.sluice.lang.lexer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.lang.source.SourceText;

class LexerTest {

  @Test
  void statementsMayShareALine() {
    assertThat(statements("/infile=a.txt /Sort/KEY=x # /OUTFILE\n/report"))
        .containsExactly("/infile = a.txt", "/Sort", "/KEY = x", "/report");
  }

  @Test
  void aSlashInAPathAStringOrParenthesesStartsNoStatement() {
    assertThat(statements("/INFILE=/sort/key.txt /DATA=\" /SORT\" /FIELD=(x=a\n/count)"))
        .containsExactly(
            "/INFILE = /sort/key.txt", "/DATA = \" /SORT\"", "/FIELD = ( x = a / count )");
  }

  @Test
  void aSlashOutsideParenthesesDividesUnlessItLooksLikeAStatement() {
    assertThat(statements("/OMIT WHERE a/b GT a / 2 /REPORT"))
        .containsExactly("/OMIT WHERE a / b GT a / 2", "/REPORT");
  }

  @Test
  void aStatementContinuesInsideParenthesesOrAfterABackslash() {
    assertThat(statements("/INFILE=(a, # first\r\n b) /OMIT WHERE x \\ \r\n EQ 1\r/SORT"))
        .containsExactly("/INFILE = ( a , b )", "/OMIT WHERE x EQ 1", "/SORT");
  }

  @Test
  void aNameMayHoldHyphensAndStartWithDigits() {
    assertThat(statements("/KEY=(east-2.price - 1-2 + 2024_sales.größe * 1e-3)"))
        .containsExactly("/KEY = ( east-2.price - 1 - 2 + 2024_sales.größe * 1e-3 )");
  }

  @Test
  void pastedBlanksAndAByteOrderMarkAreBlanks() {
    assertThat(statements("\uFEFF/SORT\u00A0/KEY\u00A0=\u200Ba"))
        .containsExactly("/SORT", "/KEY = a");
  }

  @Test
  void aWordIsAnOperatorOnlyWhereOneCanStand() {
    assertThat(kinds("/OMIT WHERE where EQ eq AND NOT not OR if = 1"))
        .isEqualTo("STATEMENT CLAUSE WORD COMPARISON WORD AND NOT WORD OR WORD COMPARISON NUMBER");
  }

  @Test
  void aSetHasPathsEntriesAndRanges() {
    assertThat(kinds("/FIELD=(set, SET FIRST = ..\\a.set [k] SELECT=ROW[2])"))
        .endsWith(
            "WORD LIST_COMMA SET SELECTION EQUALS PATH OPEN_BRACKET WORD CLOSE_BRACKET"
                + " SET_OPTION EQUALS WORD OPEN_INDEX NUMBER CLOSE_BRACKET LIST_CLOSE");
    assertThat(statements("/FIELD=(a, SET={O'Neil, sky blue , [1,4), ${X}})"))
        .containsExactly("/FIELD = ( a , SET = { O'Neil , sky blue , [1,4) , ${X} } )");
  }

  @Test
  void stringsResolveTheirEscapes() {
    assertThat(decoded("/DATA=\"\\t\\n\\r\\\"\\'\\\\\\$X \\d $ $1\""))
        .isEqualTo("\t\n\r\"'\\$X \\d $ $1");
    assertThat(decoded("/DATA=\"one \\\ntwo\"")).isEqualTo("one two");
  }

  @Test
  void anyDoubleQuoteClosesADoubleAndAnySingleASingle() {
    assertThat(decoded("/DATA=”it's\"")).isEqualTo("it's");
    assertThat(decoded("/DATA=‘a \"b\"'")).isEqualTo("a \"b\"");
  }

  @Test
  void nothingInAPathIsAnEscape() {
    assertThat(decoded("/OUTFILE=\"C:\\temp\\new\\$X\\\"")).isEqualTo("C:\\temp\\new\\<X>\\");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "plain", "a\"b\\c\t$HOME\n"})
  void quotingIsTheInverseOfDecoding(String text) {
    assertThat(decoded("/DATA=" + Literals.quote(text))).isEqualTo(text);
  }

  private static List<Phrase> phrases(String text) {
    return new Lexer(new SourceText(Path.of("job.scl"), text)).remaining();
  }

  private static List<String> statements(String text) {
    return phrases(text).stream()
        .map(phrase -> phrase.tokens().stream().map(Token::text).collect(Collectors.joining(" ")))
        .toList();
  }

  private static String kinds(String statement) {
    return phrases(statement).getFirst().tokens().stream()
        .map(token -> token.kind().name())
        .collect(Collectors.joining(" "));
  }

  private static String decoded(String statement) {
    Token value = phrases(statement).getFirst().tokens().getLast();
    return Literals.decode(value, variable -> "<" + variable.name() + ">");
  }
}
