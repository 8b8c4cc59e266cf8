package org.sluice.ui.wizards.page;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.sluice.ui.files.WorkspaceFiles;

/** Writes a wizard's files, and remembers how to take them back. Works in the background. */
final class Journal {
  private interface Undo {
    void run() throws CoreException, IOException;
  }

  private final Deque<Undo> undos = new ArrayDeque<>();

  /**
   * Writes all of the files or, after a failure or a cancel, none: each is first written beside its
   * place.
   *
   * @param lasting whether nobody will take the files back, so that old ones need not be kept
   */
  static Journal write(List<NewFile> files, boolean lasting, IProgressMonitor monitor)
      throws CoreException, IOException {
    var journal = new Journal();
    boolean written = false;
    try {
      SubMonitor progress = SubMonitor.convert(monitor, files.size());
      for (NewFile file : files) {
        progress.setTaskName("Writing " + file.path().getFileName());
        journal.stage(file, progress.split(1));
      }
      progress.checkCanceled();
      for (NewFile file : files) {
        journal.install(file.path(), lasting);
      }
      written = true;
      return journal;
    } finally {
      if (!written) {
        journal.undo();
      }
    }
  }

  private static Path draftOf(Path path) {
    return path.resolveSibling("." + path.getFileName() + ".part");
  }

  private void stage(NewFile file, IProgressMonitor monitor) throws CoreException, IOException {
    Path draft = draftOf(file.path());
    createFolder(requireNonNull(draft.getParent()));
    undos.push(() -> Files.deleteIfExists(draft));
    try (var out = new BufferedOutputStream(Files.newOutputStream(draft))) {
      file.content().writeTo(out, monitor);
    }
  }

  private void install(Path path, boolean lasting) throws CoreException, IOException {
    Undo restore = lasting && Files.exists(path) ? () -> {} : restorer(path);
    Files.move(draftOf(path), path, StandardCopyOption.ATOMIC_MOVE);
    undos.push(
        () -> {
          restore.run();
          refresh(path);
        });
    refresh(path);
  }

  private static Undo restorer(Path path) throws IOException {
    if (!Files.exists(path)) {
      return () -> Files.deleteIfExists(path);
    }
    byte[] before = Files.readAllBytes(path);
    return () -> Files.write(path, before);
  }

  private static void refresh(Path path) throws CoreException {
    for (IFile file : WorkspaceFiles.root().findFilesForLocationURI(path.toUri())) {
      file.refreshLocal(IResource.DEPTH_ZERO, null);
    }
  }

  synchronized void createFolder(Path path) throws CoreException, IOException {
    Optional<IContainer> folder = Places.folderAt(path);
    if (folder.isPresent()) {
      create(folder.get());
    } else {
      Files.createDirectories(path);
    }
  }

  private void create(IContainer container) throws CoreException {
    if (container.exists()) {
      return;
    }
    // A folder that only the workspace did not know of may hold files, and must stay.
    boolean isNew = !Files.exists(Places.pathOf(container));
    if (container instanceof IFolder folder) {
      create(folder.getParent());
      folder.create(true, true, null);
    } else {
      WorkspaceFiles.openProject(container.getName());
    }
    if (isNew) {
      undos.push(() -> deleteIfUnused(container));
    }
  }

  private static void deleteIfUnused(IContainer container) throws CoreException {
    container.refreshLocal(IResource.DEPTH_ONE, null);
    Set<String> projectFiles = Set.of(IProjectDescription.DESCRIPTION_FILE_NAME, ".settings");
    if (Stream.of(container.members()).map(IResource::getName).allMatch(projectFiles::contains)) {
      container.delete(true, null);
    }
  }

  /** Takes over what a later journal wrote. */
  synchronized void adopt(Journal later) {
    later.undos.reversed().forEach(undos::push);
  }

  synchronized void undo() throws CoreException, IOException {
    while (!undos.isEmpty()) {
      undos.pop().run();
    }
  }
}
