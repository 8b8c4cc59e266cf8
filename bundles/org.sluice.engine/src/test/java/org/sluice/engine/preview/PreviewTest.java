package org.sluice.engine.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.engine.pipeline.Plans;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Key;
import org.sluice.engine.plan.Operator;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.store.Stores;
import org.sluice.engine.typing.Expressions;

/** A preview shows and explains a job's values, and touches nothing. */
class PreviewTest {
  @TempDir Path folder;

  @Test
  void showsTheOriginalBesideTheMaskAndWritesNothing() throws IOException {
    Preview preview = preview("b,4000\na,5111\nc,6222\n");

    Table target = preview.tables().getLast();
    assertThat(preview.tables().getFirst().rows())
        .extracting(Table.Row::line)
        .containsExactly(1L, 2L);
    assertThat(target.columns())
        .extracting(Table.Column::derivation)
        .containsExactly(Table.Derivation.COPIED, Table.Derivation.MASKED);
    assertThat(target.rows().getFirst().cells())
        .containsExactly(new Table.Cell("a", null), new Table.Cell("*****", "5111"));
    assertThat(target.more()).isTrue();
    assertThat(preview.isSample()).isFalse();
    assertThat(folder.toFile().list()).containsExactly("in");
  }

  @Test
  void explainsAValueAfterASort() throws IOException {
    Preview preview = preview("b,4000\na,5111\n");

    Explanation why = preview.explain(preview.tables().getLast(), 0, 1);

    assertThat(why.line()).isEqualTo(2);
    assertThat(why.record()).isEqualTo("a,5111");
    assertThat(why.steps())
        .extracting(Explanation.Step::label, Explanation.Step::value)
        .containsExactly(
            tuple("card", "5111"),
            tuple("card * 2", "10222"),
            tuple("replace_chars(card * 2)", "*****"),
            tuple("f2", "*****"));
  }

  @Test
  void goesOnAfterABadRecordAndKeepsItsValueSecret() throws IOException {
    Preview preview = preview("a,x4\nb,1\n");

    assertThat(preview.problems())
        .containsExactly("in:1: field card: the value is not a number (rejected)");
    assertThat(preview.failed()).isFalse();
    assertThat(preview.tables().getLast().rows()).hasSize(1);
  }

  @Test
  void saysWhenItReadOnlyASample() throws IOException {
    assertThat(preview("a,1\n".repeat(100_000)).isSample()).isTrue();
  }

  @Test
  void neverReadsAPipe() {
    Preview preview =
        Preview.of(
            job("stdin"),
            Surroundings.of(folder, Stores.NONE),
            2,
            Preview.Consent.NONE,
            () -> false);

    assertThat(preview.problems())
        .containsExactly("stdin: a preview does not read a pipe or a device");
  }

  @Test
  void stopsWhenCancelled() throws IOException {
    Files.writeString(folder.resolve("in"), "a,1\n");

    assertThatThrownBy(
            () ->
                Preview.of(
                    job("in"),
                    Surroundings.of(folder, Stores.NONE),
                    2,
                    Preview.Consent.NONE,
                    () -> true))
        .hasMessageStartingWith("cancelled");
  }

  private Preview preview(String text) throws IOException {
    Files.writeString(folder.resolve("in"), text);
    return Preview.of(
        job("in"), Surroundings.of(folder, Stores.NONE), 2, Preview.Consent.NONE, () -> false);
  }

  private static Job job(String path) {
    var plan = new Plans(path, TextFormat.LINES).rejects("bad");
    Expr id = plan.field("id", DataType.ASCII);
    Expr twice =
        Expressions.arithmetic(
            Operator.MULTIPLY,
            plan.field("card", DataType.ASCII),
            Expressions.number("2", Plans.AT),
            Plans.AT);
    plan.sort(List.of(new Key(id, false, false, null)), Action.Duplicates.KEEP_ALL);
    return plan.output(id, Expressions.call("replace_chars", List.of(twice), Plans.AT)).job();
  }
}
