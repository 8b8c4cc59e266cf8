package org.sluice.lang.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.TextEdit;

class MarkersTest {
  private static final String PEOPLE =
      "/INFILE=in /PROCESS=CSV /FIELD=(id) /FIELD=(ssn, PERSONAL)\n";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          /FEILD=(id) => /FIELD=(id)
          /FIELD=(idd) => /FIELD=(id)
          /FIELD=(id, POSTION=1) => /FIELD=(id, POSITION=1)
          /FIELD=(id POS=1) => /FIELD=(id, POS=1)
          /FIELD=(x=id-1) => /FIELD=(x=id - 1)
          /FIELD=(id, SEP=”|, POS=1) => /FIELD=(id, SEP=”|”, POS=1)
          /FIELD=(id) /OMIT id EQ 1 => /FIELD=(id) /OMIT WHERE id EQ 1
          /FIELD=(x=coalesce(id, York”)) => /FIELD=(x=coalesce(id, “York”))
          /FIELD=(x=trim(id, POS=1) /FIELD=(id) => /FIELD=(x=trim(id), POS=1) /FIELD=(id)
          /FIELD=(ssn, POS=1) => /FIELD=(MASK_ssn=replace_chars(ssn), POS=1)
          /PROCESS=CSV /FIELD=(ssn) => /PROCESS=CSV /FIELD=(MASK_ssn=replace_chars(ssn), CDEF="ssn")
          /PROCESS=JSON /FIELD=(ssn) => /PROCESS=JSON /FIELD=(MASK_ssn=replace_chars(ssn), JDEF="ssn")
          /FIELD=(x=trim(in.ssn)) => /FIELD=(x=trim(replace_chars(in.ssn)))
          /FIELD=(ssn, NUMERIC) => /FIELD=(ssn, NUMERIC, CLEAR)
          """)
  void theFirstQuickFixMendsTheScript(String broken, String mended) {
    String start = PEOPLE + "/OUTFILE=o ";

    assertThat(fixed(start + broken)).isEqualTo(start + mended);
  }

  @Test
  void aSwallowedTargetMovesToALineOfItsOwn() {
    assertThat(fixed("/INFILE=in # a few /FIELD=(a) /OUTFILE=o"))
        .isEqualTo("/INFILE=in # a few \n/FIELD=(a) /OUTFILE=o");
  }

  @Test
  void anOutputThatLeaksTheWholeRecordGetsItsFields() {
    assertThat(fixed(PEOPLE + "/OUTFILE=o /PROCESS=CSV"))
        .isEqualTo(
            PEOPLE
                + """
                /OUTFILE=o
                    /FIELD=(id, POSITION=1, SEPARATOR=",")
                    /FIELD=(MASK_ssn=replace_chars(ssn), CDEF="ssn", POSITION=2, SEPARATOR=",") \
                /PROCESS=CSV\
                """);
  }

  @Test
  void aMaskedFieldStillGoesToItsColumnOfATable() {
    String table = PEOPLE + "/OUTFILE=\"t;DSN=db;\"";
    String masked = "/FIELD=(MASK_ssn=replace_chars(ssn), EXT_FIELD=\"ssn\"";

    assertThat(fixed(table + " /FIELD=(ssn)")).contains(masked);
    assertThat(fixed(table)).contains(masked);
  }

  @Test
  void anErrorInAnIncludedFileIsShownOnItsInclude() {
    Editor editor =
        Editor.onJob("/INFILE=in /SPEC=ok.ddf\n/SPEC=outer.ddf")
            .with("ok.ddf", "")
            .with("outer.ddf", "/SPEC=inner.ddf")
            .with("inner.ddf", "\n/FEILD=(a)");

    assertThat(editor.diagnostics())
        .extracting(Diagnostic::render)
        .containsExactly(
            "job.scl:2:7: error: inner.ddf:2:1: unknown statement /FEILD; did you mean /FIELD?");
  }

  @Test
  void aFragmentIsCheckedInTheJobsThatIncludeIt() {
    Editor editor = new Editor().open("out.ddf", "/FIELD=(idd)");
    assertThat(editor.diagnostics()).isEmpty();

    String job = PEOPLE + "/OUTFILE=o /SPEC=out.ddf /OUTSKIP=many";
    assertThat(editor.with("a.scl", job).with("b.scl", job).diagnostics())
        .extracting(Diagnostic::render)
        .containsExactly("out.ddf:1:9: error: unknown field idd; did you mean id?");
  }

  /** Applies the first fix of a script's only diagnostic, which must leave none. */
  private static String fixed(String script) {
    List<Diagnostic> diagnostics = Editor.onJob(script).diagnostics();
    assertThat(diagnostics).hasSize(1);
    String fixed = TextEdit.apply(script, diagnostics.getFirst().fixes().getFirst().edits());
    assertThat(Editor.onJob(fixed).diagnostics()).isEmpty();
    return fixed;
  }
}
