package org.sluice.design.guide;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.design.job.DraftSection;
import org.sluice.design.job.DraftSource;
import org.sluice.design.job.DraftTarget;
import org.sluice.design.job.JobDraft;
import org.sluice.lang.catalog.ProcessKind;

/** Where a job reads or writes, as a user types it. */
public record End(String address, ProcessKind format) {
  /** Adds a target that copies every field, between tabs if its name says so. */
  public JobDraft addAsTarget(JobDraft draft) {
    JobDraft added = draft.addTarget(address, format);
    boolean tabs =
        format == ProcessKind.DELIMITED && address.matches("(?is).*\\.(tsv|tab)(\\.gz)?");
    return tabs ? added.targets().getLast().withSeparator("\t") : added;
  }

  public JobDraft applyTo(DraftSource source) {
    return source.withAddress(address).source(source.index()).withFormat(format);
  }

  public JobDraft applyTo(DraftTarget target) {
    return target.withAddress(address).target(target.index()).withFormat(format);
  }

  /** A CSV file beside the job, which no source or target of it names yet. */
  public static String proposedTarget(JobDraft draft) {
    String stem = draft.file().getFileName().toString().replaceFirst("\\.[^.]*$", "") + "-out";
    Set<String> taken =
        Stream.concat(draft.sources().stream(), draft.targets().stream())
            .map(DraftSection::address)
            .collect(Collectors.toSet());
    String name = stem + ".csv";
    for (int n = 2; taken.contains(name); n++) {
      name = stem + n + ".csv";
    }
    return name;
  }
}
