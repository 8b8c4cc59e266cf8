package org.sluice.design.reconcile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.design.discover.DataSource;
import org.sluice.design.job.JobDraft;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.editor.Workspace;
import org.sluice.lang.source.FileKind;
import org.sluice.lang.source.ScriptFiles;

/** How a source has come to differ from its layout, and what mending the layout would do. */
public final class Reconciliation {
  private final Path file;
  private final String text;
  private final DeclaredLayout layout;
  private final AffectedJobs jobs;
  private final Comparison comparison;

  /**
   * What some changes do to a job.
   *
   * @param pinned whether its targets are given lists of their fields, to keep new columns out
   * @param quoted whether such a list frames every value, as plain text cannot frame only some
   * @param error the first that it has afterwards and had not before
   */
  public record Effect(Path job, boolean pinned, boolean quoted, Optional<String> error) {
    /** In a few words. */
    public String summary() {
      var parts = new StringJoiner("; ").setEmptyValue("needs no change");
      if (pinned) {
        parts.add(
            "its targets get a list of their present fields, so that no new column reaches them");
      }
      if (quoted) {
        parts.add(
            "every value of its plain text is then quoted, which /PROCESS=CSV would do only where needed");
      }
      error.ifPresent(message -> parts.add("needs mending by hand: " + message));
      return parts.toString();
    }
  }

  /**
   * What some changes come to.
   *
   * @param texts of the files that change. Write them in this order, which has the layout last
   */
  public record Outcome(SequencedMap<Path, String> texts, List<Effect> effects) {}

  /**
   * Compares a fragment, or the fields in a job, with a source.
   *
   * @param all whether to read every record, not a sample
   * @throws JobFailure if either cannot be read
   */
  public Reconciliation(Path file, DataSource source, Workspace workspace, boolean all) {
    this.file = file;
    try {
      text = workspace.read(file);
    } catch (IOException e) {
      throw new JobFailure(ScriptFiles.explain(file, e));
    }
    layout = new DeclaredLayout(file, text, source, workspace);
    if (layout.format().isDatabase() != source.address() instanceof Address.Table
        || layout.input().query() != null) {
      throw new JobFailure(
          file
              + ": it describes "
              + (layout.input().query() == null
                  ? "another kind of source than " + source.name()
                  : "a /QUERY, not a table"));
    }
    jobs = new AffectedJobs(file, workspace);
    comparison = new Comparison(layout, source, jobs.namesOfOtherInputs(), all);
  }

  public List<Difference> differences() {
    return comparison.differences();
  }

  /** Sentences on what the comparison cannot vouch for. */
  public List<String> notes() {
    return comparison.notes();
  }

  /** Works out some of the differences, and writes nothing. */
  public Outcome outcome(Set<Difference> chosen) {
    Set<Difference> withoutNew =
        chosen.stream()
            .filter(each -> each.kind() != Difference.Kind.ADDED)
            .collect(Collectors.toSet());
    // A line of text that is copied as it was read has its new columns, declared or not.
    boolean pinning =
        withoutNew.size() < chosen.size()
            || (layout.format().isText() && !comparison.additions().isEmpty());
    String mended = patched(chosen);
    String halfMended = patched(withoutNew);
    var texts = new LinkedHashMap<Path, String>();
    var effects = new ArrayList<Effect>();
    for (JobDraft job : jobs.jobs()) {
      JobDraft before = jobs.under(job, halfMended);
      JobDraft pinned = pinning ? jobs.pinned(before) : before;
      boolean changed = !pinned.text().equals(before.text());
      if (FileKind.isJob(file)) {
        mended = changed ? withTargetsOf(pinned, before, mended) : mended;
      } else if (changed) {
        texts.put(job.file(), pinned.text());
      }
      effects.add(
          new Effect(
              job.file(),
              changed,
              framesAnew(before, pinned),
              newError(job, jobs.under(pinned, mended))));
    }
    if (!mended.equals(text)) {
      texts.put(file, mended);
    }
    return new Outcome(texts, effects);
  }

  private String patched(Set<Difference> chosen) {
    return chosen.isEmpty() ? text : LayoutPatch.apply(layout, comparison, chosen);
  }

  /**
   * A job's inputs come before its targets, so the one text has the start and the other the end.
   */
  private static String withTargetsOf(JobDraft pinned, JobDraft before, String withNewFields) {
    int targets = Arrays.mismatch(before.text().toCharArray(), pinned.text().toCharArray());
    int tail = before.text().length() - targets;
    return withNewFields.substring(0, withNewFields.length() - tail)
        + pinned.text().substring(targets);
  }

  private static boolean framesAnew(JobDraft before, JobDraft pinned) {
    return IntStream.range(0, pinned.targets().size())
        .anyMatch(
            i ->
                (i >= before.targets().size() || before.target(i).fields().areImplied())
                    && !pinned.target(i).fields().areImplied()
                    && !pinned.target(i).frame().isEmpty());
  }

  private static Optional<String> newError(JobDraft before, JobDraft after) {
    Set<String> known = errors(before).collect(Collectors.toSet());
    return errors(after).filter(message -> !known.contains(message)).findFirst();
  }

  private static Stream<String> errors(JobDraft job) {
    return Stream.concat(job.problems().stream(), job.leaks().stream())
        .filter(Diagnostic::isError)
        .map(Diagnostic::message);
  }
}
