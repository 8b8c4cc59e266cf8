package org.sluice.lang.editor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FormatterTest {

  @Test
  void laysOutAnUntidyScript() {
    String untidy =
        """

          # About the job
        /seed = x /infile = a.txt ,b.txt   # both
        /process=csv /field = ( size,pos = 1 , whole )



        /field=(x=-size*( 2+abs (size) ),   # why
                 sep=”|”)
        # Largest first
        /sort/key=(size,desc)
        /outfile=o /omit where not size>1 \\
        or x eq 2
        /field=(y,set first=a.set[size]select=row [1])
        # The end
        """;

    assertThat(Formatter.format(untidy))
        .isEqualTo(
            """
            # About the job
            /SEED=x
            /INFILE=a.txt, b.txt # both
                /PROCESS=CSV
                /FIELD=(size, POS=1, WHOLE)

                /FIELD=(x=-size * (2 + abs(size)), # why
                    SEP=”|”)

            # Largest first
            /SORT
                /KEY=(size, DESC)

            /OUTFILE=o
                /OMIT WHERE NOT size > 1 \\
                    OR x EQ 2
                /FIELD=(y, SET FIRST=a.set [size] SELECT=ROW[1])
                # The end
            """);
  }

  @Test
  void aFragmentIsNotIndented() {
    assertThat(Formatter.format("   /field=(a) /field=(b)")).isEqualTo("/FIELD=(a)\n/FIELD=(b)\n");
  }

  @Test
  void keepsLineEndsAndAByteOrderMark() {
    assertThat(Formatter.format("\uFEFF/sort\r\n/key=a"))
        .isEqualTo("\uFEFF/SORT\r\n    /KEY=a\r\n");
  }

  @Test
  void aBrokenStatementStaysAsItIs() {
    assertThat(Formatter.format("/sort /key = ( a,,  desc\n/stable"))
        .isEqualTo("/SORT\n    /key = ( a,,  desc\n    /STABLE\n");
  }
}
