package org.sluice.lang.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sluice.engine.plan.Span;
import org.sluice.engine.store.DatabaseNames;
import org.sluice.lang.MemoryFiles;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.TextEdit;
import org.sluice.lang.source.FileKind;

/** An open file, whose text has a {@code ^} at the caret, in a workspace of unsaved files. */
final class Editor implements Workspace {
  private final MemoryFiles files = new MemoryFiles();
  private EditorServices services = new EditorServices(this);
  private Path file;
  private String text;
  private int caret;

  static Editor onJob(String marked) {
    return new Editor().open("job.scl", marked);
  }

  Editor with(String name, String content) {
    files.with(name, content);
    return this;
  }

  Editor with(DatabaseNames databases) {
    services = new EditorServices(this, databases);
    return this;
  }

  Editor open(String name, String marked) {
    file = Path.of(name);
    caret = marked.indexOf('^');
    text = marked.replace("^", "");
    return with(name, "# what was saved");
  }

  @Override
  public String read(Path path) throws IOException {
    return files.read(path);
  }

  @Override
  public List<Path> jobs(Path near) {
    return files.paths().stream().filter(FileKind::isJob).toList();
  }

  List<Diagnostic> diagnostics() {
    return services.diagnostics(file, text);
  }

  List<Highlight> highlights() {
    return services.highlights(file, text);
  }

  List<OutlineNode> outline() {
    return services.outline(file, text);
  }

  List<Span> folds() {
    return services.folds(file, text);
  }

  List<Proposal> proposals() {
    return services.complete(file, text, caret);
  }

  /** The text, with its caret marked, once the best proposal is taken. */
  String completed() {
    Proposal best = proposals().getFirst();
    String marked = new StringBuilder(best.text()).insert(best.caret(), '^').toString();
    return TextEdit.apply(text, List.of(new TextEdit(best.replaces(), marked)));
  }

  List<String> labels() {
    return proposals().stream().map(Proposal::label).toList();
  }

  Optional<Hover> hover() {
    return services.hover(file, text, caret);
  }

  Optional<String> declaration() {
    return services.declaration(file, text, caret).map(Span::toString);
  }

  List<String> references() {
    return services.references(file, text, caret).stream().map(Span::toString).toList();
  }

  Optional<Span> renameTarget() {
    return services.renameTarget(file, text, caret);
  }

  /** The new text of each file that the rename changes. */
  Map<String, String> rename(String newName) throws IOException, RenameException {
    var changed = new HashMap<String, String>();
    Map<String, List<TextEdit>> edits =
        services.rename(file, text, caret, newName).stream()
            .collect(Collectors.groupingBy(edit -> edit.at().file()));
    for (Map.Entry<String, List<TextEdit>> entry : edits.entrySet()) {
      Path path = Path.of(entry.getKey());
      changed.put(
          entry.getKey(), TextEdit.apply(path.equals(file) ? text : read(path), entry.getValue()));
    }
    return changed;
  }
}
