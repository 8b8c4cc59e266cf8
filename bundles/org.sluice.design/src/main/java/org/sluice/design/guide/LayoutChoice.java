package org.sluice.design.guide;

import java.io.IOException;
import java.nio.file.Path;
import org.sluice.design.job.DraftSource;
import org.sluice.design.job.JobDraft;
import org.sluice.engine.failure.JobFailure;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.source.ScriptFiles;

/**
 * A layout file that is to give a source its fields.
 *
 * @param copy whether the job gets a copy of its statements, rather than including the file
 */
public record LayoutChoice(Path file, boolean copy) {
  /** Reads the file. */
  public JobDraft addTo(DraftSource source) {
    return FoundFields.succeeding(
        source, copy ? source.withLayout(text()) : source.including(file));
  }

  /** The layout's fields, in a job that has nothing else. */
  public DraftSource alone() {
    return addTo(
            JobDraft.empty(file.resolveSibling("model.scl"))
                .addSource("model", ProcessKind.RECORD)
                .source(0))
        .source(0);
  }

  private String text() {
    try {
      return ScriptFiles.DISK.read(file);
    } catch (IOException e) {
      throw JobFailure.of(file.toString(), "read", e);
    }
  }
}
