package org.sluice.design.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Output;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.edit.FieldNames;
import org.sluice.lang.edit.Quoting;

/** What a source supplies or a user types reaches the plan as it was. */
class AnyTextTest {
  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.strings()
        .withChars("aN7 $#{}\\/\"'“”‘’\n\t,()=;%é")
        .ofMinLength(1)
        .ofMaxLength(8);
  }

  @Property(tries = 200)
  void aHeadingOutlivesARuleAndAChangeOfFormat(@ForAll("texts") String heading) {
    JobDraft draft =
        JobDraft.empty(Drafts.JOB)
            .addSource("in.csv", ProcessKind.CSV)
            .source(0)
            .withLayout(
                "/FIELD=(%s, CDEF=%s)"
                    .formatted(new FieldNames().next(heading), Quoting.string(heading)))
            .addTarget("t;DSN=d;", ProcessKind.ODBC);
    draft = draft.target(0).fields().apply(List.of(0), Drafts.STARS);
    draft = draft.target(0).withAddress("out.csv").target(0).withFormat(ProcessKind.CSV);

    var written = (Item.Placed) ((Layout.Items) output(draft).layout()).items().getFirst();
    assertThat(written.heading()).isEqualTo(heading);
  }

  @Property(tries = 200)
  void aHeaderAndASettingAreWhatWasTyped(@ForAll("texts") String text) {
    JobDraft draft = Drafts.of(Drafts.PEOPLE).addTarget("out", ProcessKind.RECORD);
    draft = draft.target(0).withHeader(text).target(0).withSetting(StatementKind.NULL_STR, text);

    assertThat(output(draft).headers().getFirst().text()).isEqualTo(text + "\n");
    assertThat(output(draft).format().nullText()).isEqualTo(text);
    assertThat(draft.target(0).header()).isEqualTo(text);
  }

  private static Output output(JobDraft draft) {
    assertThat(draft.problems()).isEmpty();
    return draft.compilation().plan().orElseThrow().outputs().getFirst();
  }
}
