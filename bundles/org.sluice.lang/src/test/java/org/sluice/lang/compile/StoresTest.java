package org.sluice.lang.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.StoreKind;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.Scripts;
import org.sluice.lang.diagnostic.Diagnostic;

class StoresTest {
  private static final String TABLE =
      "/INFILE=\"s.t;DSN=db;UID=me;PWD={a;b}}\\c};\" /FIELD=(a, EXT_FIELD=\"A 1\", JDEF=\"x.y\") /FIELD=(b) ";

  @Test
  void aTableNeedsNoProcessAndKeepsItsPasswordToItself() {
    Input input = Scripts.plan(TABLE).inputs().getFirst();

    assertThat(input.store()).isEqualTo(StoreKind.ODBC);
    assertThat(input.addresses())
        .containsExactly(new Address.Table("s.t", new Address.Login("db", null, "me", "a;b}\\c")));
    assertThat(input.toString()).doesNotContain("a;b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"o /PROCESS=JSON|x.y", "\"u;DSN=db;\"|A 1", "o /PROCESS=CSV|a", "o.xlsx|a"})
  void anOutputWithoutFieldsUsesTheAttributesOfItsOwnFormat(String target, String name) {
    var layout =
        (Layout.Items) Scripts.plan(TABLE + "/OUTFILE=" + target).outputs().getFirst().layout();

    assertThat(((Item.Placed) layout.items().getFirst()).heading()).isEqualTo(name);
  }

  @Test
  void aSheetHasItsRangeAndHeader() {
    assertThat(
            Scripts.plan(TABLE + "/OUTFILE=\"'Jo''s'!b2:d9,HEADER;out\\b.xlsx\"")
                .outputs()
                .getFirst()
                .address())
        .isEqualTo(new Address.File("out/b.xlsx", new Address.Sheet("Jo's", "B2:D9", true)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          /OUTFILE="t;PWD=Canary;" => the table's connection is missing
          /OUTFILE="t;DSN=d;PWD=Can;ary" => only DSN=, UID= and PWD=
          /OUTFILE="t;DSN=d;PWD=Canary" /PROCESS=CSV => a database needs /PROCESS=ODBC
          /OUTFILE=o /UPDATE=(a) /FIELD=(a) => /UPDATE needs a table
          /OUTFILE="t;DSN=d" /UPDATE=(b) /FIELD=(a) => a key must be one of this output's fields
          /OUTFILE="t;DSN=d" /CREATE /DELETE=(a) => /DELETE and /CREATE contradict
          /OUTFILE=o /PROCESS=JSON /HEADREC="x" => /HEADREC needs a target of text
          /OUTFILE=o.xls => XLS is a format of inputs only
          /INFILE=j /PROCESS=JSON => needs a /FIELD
          """)
  void refuses(String rest, String message) {
    assertThat(Scripts.problem(TABLE + rest)).contains(message).doesNotContain("Can");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          a = '$V' => O'Neil => a = 'O''Neil'
          /* it's */ a = '%$V' => ' or ' => /* it's */ a = '%'' or '''
          a = 'x' and b = 1-$V => -2 => a = 'x' and b = 1- -2
          `$V` => a`b => `a``b`
          """)
  void aVariableStaysOneValueOfAQuery(String sql, String value, String result) {
    assertThat(query(sql, value).plan().orElseThrow().inputs().getFirst().query())
        .isEqualTo(result);
  }

  @Test
  void aVariableOutsideQuotesAddsNoSql() {
    assertThat(query("a = $V", "1 or 1=1").diagnostics())
        .extracting(Diagnostic::message)
        .singleElement()
        .asString()
        .contains("put it in quotes");
  }

  private static Compilation query(String sql, String value) {
    return new JobCompiler(Mode.RUN)
        .withVariables(Map.of("V", value))
        .compile(Path.of("job.scl"), TABLE + "/QUERY=\"" + sql + "\"");
  }
}
