package org.sluice.lang.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.sluice.engine.plan.Span;
import org.sluice.engine.store.DatabaseNames;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.TextEdit;
import org.sluice.lang.source.SourceText;

/**
 * The services of a script editor. Each takes a file's absolute path and its current text, keeps no
 * state, and may be called from any thread. Offsets count the chars of that text.
 */
public final class EditorServices {
  private final Workspace workspace;
  private final DatabaseNames databases;

  public EditorServices(Workspace workspace) {
    this(workspace, DatabaseNames.NONE);
  }

  /** With completion of connections, tables and columns. */
  public EditorServices(Workspace workspace, DatabaseNames databases) {
    this.workspace = workspace;
    this.databases = databases;
  }

  /**
   * All located in the file. What is wrong inside an included file is shown where it is included,
   * and a fragment is checked as a part of each job that includes it.
   */
  public List<Diagnostic> diagnostics(Path file, String text) {
    return Markers.of(project(file, text));
  }

  /** In order, and not overlapping. Needs only the lexer, so it is quick and reads no file. */
  public List<Highlight> highlights(Path file, String text) {
    return Highlighter.highlights(source(file, text));
  }

  /** The sections, and the blocks of comments, that take two lines or more. */
  public List<Span> folds(Path file, String text) {
    return new Outline(source(file, text)).folds();
  }

  public List<OutlineNode> outline(Path file, String text) {
    return new Outline(source(file, text)).nodes();
  }

  /** What fits at the offset and matches what is typed before it, best first. */
  public List<Proposal> complete(Path file, String text, int offset) {
    return Completion.at(workspace, databases, source(file, text), offset);
  }

  public Optional<Hover> hover(Path file, String text, int offset) {
    return Optional.ofNullable(Hovers.at(project(file, text), offset));
  }

  /** Of a field, an alias or a condition; for the path of an include, the start of that file. */
  public Optional<Span> declaration(Path file, String text, int offset) {
    return Optional.ofNullable(project(file, text).declarationAt(offset));
  }

  /** With the declaration, in every job that shares the name through a fragment. */
  public List<Span> references(Path file, String text, int offset) {
    return new References(project(file, text), offset).spans();
  }

  /** The name that {@link #rename} would change. */
  public Optional<Span> renameTarget(Path file, String text, int offset) {
    return Optional.ofNullable(Renaming.target(project(file, text), offset));
  }

  /** The edits, in any number of files, that change a name and keep the meaning of its jobs. */
  public List<TextEdit> rename(Path file, String text, int offset, String newName)
      throws RenameException {
    return Renaming.edits(project(file, text), offset, newName);
  }

  /** See {@link Formatter}, which needs no workspace. */
  public String format(String text) {
    return Formatter.format(text);
  }

  private Project project(Path file, String text) {
    return new Project(workspace, source(file, text));
  }

  private static SourceText source(Path file, String text) {
    return new SourceText(file.normalize(), text);
  }
}
