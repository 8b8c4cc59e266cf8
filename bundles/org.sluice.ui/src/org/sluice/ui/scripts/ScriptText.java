package org.sluice.ui.scripts;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.jface.text.IDocument;

/** A script as it stood at one moment, which is safe to hand to another thread. */
public record ScriptText(Path file, String text) {
  public static ScriptText of(IDocument document) {
    return new ScriptText(fileOf(document), document.get());
  }

  /** A document without a file, such as an old version from the history, gets a made-up name. */
  public static Path fileOf(IDocument document) {
    return Optional.ofNullable(FileBuffers.getTextFileBufferManager().getTextFileBuffer(document))
        .map(IFileBuffer::getFileStore)
        .map(IFileStore::toURI)
        .map(Path::of)
        .orElseGet(() -> Path.of("untitled.scl").toAbsolutePath());
  }

  public boolean isStillIn(IDocument document) {
    return text.equals(document.get());
  }
}
