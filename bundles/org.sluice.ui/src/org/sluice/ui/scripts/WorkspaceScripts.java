package org.sluice.ui.scripts;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.editor.EditorServices;
import org.sluice.lang.editor.Workspace;
import org.sluice.lang.source.FileKind;
import org.sluice.lang.source.ScriptFiles;
import org.sluice.ui.files.WorkspaceFiles;

/** The scripts as the user sees them: an editor's unsaved text stands in for its file. */
public final class WorkspaceScripts implements Workspace {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final Consumer<Path> onRead;

  public WorkspaceScripts() {
    this(_ -> {});
  }

  /** The listener hears of each file that is asked for, even one that is missing. */
  public WorkspaceScripts(Consumer<Path> onRead) {
    this.onRead = onRead;
  }

  public static EditorServices services() {
    return new EditorServices(new WorkspaceScripts());
  }

  public static boolean isScript(Path file) {
    return FileKind.isJob(file) || FileKind.isFragment(file);
  }

  @Override
  public String read(Path file) throws IOException {
    onRead.accept(file.normalize());
    Optional<ITextFileBuffer> buffer = WorkspaceFiles.find(file).map(WorkspaceScripts::bufferOf);
    if (buffer.isPresent()) {
      return buffer.get().getDocument().get();
    }
    // Editors hide the mark, and offsets must agree with theirs.
    String text = ScriptFiles.DISK.read(file);
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  private static @Nullable ITextFileBuffer bufferOf(IFile file) {
    return FileBuffers.getTextFileBufferManager()
        .getTextFileBuffer(file.getFullPath(), LocationKind.IFILE);
  }

  /** The jobs of all open projects, and those beside a file that lies outside them. */
  @Override
  public List<Path> jobs(Path near) {
    Stream<Path> inProjects = all().stream().flatMap(file -> WorkspaceFiles.pathOf(file).stream());
    Stream<Path> siblings =
        Stream.ofNullable(near.toFile().getParentFile().listFiles())
            .flatMap(Arrays::stream)
            .map(File::toPath);
    return Stream.concat(inProjects, siblings).filter(FileKind::isJob).distinct().sorted().toList();
  }

  /** The jobs and fragments of all open projects. */
  static List<IFile> all() {

    return WorkspaceFiles.named(name -> isScript(Path.of(name)));
  }
}
