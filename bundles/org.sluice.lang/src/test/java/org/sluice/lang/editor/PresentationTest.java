package org.sluice.lang.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PresentationTest {
  private static final String JOB =
      """
      # Two lines
      # of comment
      /SEED=secret
      /INFILE="people;DSN=db;PWD=secret;"
        /SPEC=people.ddf
        /OMIT WHERE age LT 18
      /SORT /KEY=(age, DESC)
      /OUTFILE=out.csv
        /FIELD=(m=replace_chars(ssn), ascii, POS=
      """;

  @Test
  void aWordIsColouredByItsPlace() {
    String text = "/field=(size=abs(if), size=$N, whole, IF x THEN \"a${B}\") /spec=a.ddf # c";

    assertThat(Editor.onJob(text).highlights())
        .map(
            each ->
                text.substring(each.offset(), each.offset() + each.length()) + " " + each.kind())
        .containsExactly(
            "/field STATEMENT",
            "size FIELD",
            "abs FUNCTION",
            "if FIELD",
            "size ATTRIBUTE",
            "$N VARIABLE",
            "whole TYPE",
            "IF KEYWORD",
            "x FIELD",
            "THEN KEYWORD",
            "\"a STRING",
            "${B} VARIABLE",
            "\" STRING",
            "/spec STATEMENT",
            "a.ddf PATH",
            "# c COMMENT");
  }

  @Test
  void theOutlineShowsSectionsButNoSecrets() {
    assertThat(Editor.onJob(JOB).outline())
        .map(PresentationTest::show)
        .containsExactly(
            "SETTING /SEED () []",
            "INPUT people (/INFILE) [INCLUDE people.ddf (/SPECIFICATION) [],"
                + " FILTER /OMIT (WHERE age LT 18) []]",
            "ACTION /SORT () [KEY age (DESCENDING) []]",
            "OUTPUT out.csv (/OUTFILE) [FIELD m (replace_chars(), ASCII) []]");
  }

  @Test
  void sectionsAndCommentBlocksFold() {
    assertThat(Editor.onJob(JOB).folds())
        .map(
            fold ->
                JOB.substring(fold.offset(), fold.offset() + fold.length()).lines().count()
                    + " from "
                    + fold.line())
        .containsExactly("2 from 1", "3 from 4", "2 from 8");
  }

  private static String show(OutlineNode node) {
    List<String> children = node.children().stream().map(PresentationTest::show).toList();
    return node.kind() + " " + node.label() + " (" + node.detail() + ") " + children;
  }
}
