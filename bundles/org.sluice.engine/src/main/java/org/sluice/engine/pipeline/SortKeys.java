package org.sluice.engine.pipeline;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.charset.CodePage;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.key.Keys;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Key;
import org.sluice.engine.section.Section;
import org.sluice.engine.write.Layouts;

/** The bytes by which a job orders its records. */
final class SortKeys {
  private SortKeys() {}

  /** Has a section compute the keys of its records. */
  static Texts of(Job job, List<Key> keys, Section record) {
    var binder = new Binder(record.scope(), "/KEY");
    CodePage page = page(job);
    if (!keys.isEmpty()) {
      return record.compute(Keys.bind(binder, keys, page));
    }
    Node<Texts> whole =
        job.inrec() == null
            ? Node.filled(record.column(Columns.LINE))
            : Layouts.record(record.scope(), job.inrec().layout());
    return record.compute(Keys.inBytesOf(page, binder, whole));
  }

  /** Whether each record's key is its line, as it stands. */
  static boolean areLines(Job job, List<Key> keys) {
    return keys.isEmpty() && job.inrec() == null && page(job) == null;
  }

  /** The code page that all the inputs state, unless its bytes sort as UTF-8's do. */
  static @Nullable CodePage page(Job job) {
    List<Charset> charsets =
        job.inputs().stream().map(input -> input.format().encoding()).distinct().toList();
    boolean inUnicodeOrder = Set.of(UTF_8, ISO_8859_1, US_ASCII).containsAll(charsets);
    return inUnicodeOrder || charsets.size() > 1 ? null : CodePage.of(charsets.getFirst());
  }
}
