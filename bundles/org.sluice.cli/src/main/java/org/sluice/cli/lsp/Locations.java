package org.sluice.cli.lsp;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.sluice.engine.plan.Span;

/** Translates the spans of one answer, which may lie in many files, reading each file once. */
final class Locations {
  private final OpenScripts scripts;
  private final Map<String, Document> byFile = new HashMap<>();

  Locations(OpenScripts scripts) {
    this.scripts = scripts;
  }

  List<Location> locations(List<Span> spans) {
    return spans.stream().map(this::location).toList();
  }

  WorkspaceEdit edit(List<org.sluice.lang.diagnostic.TextEdit> edits) {
    var changes = new HashMap<String, List<TextEdit>>();
    for (var edit : edits) {
      Location at = location(edit.at());
      changes
          .computeIfAbsent(at.getUri(), _ -> new ArrayList<>())
          .add(new TextEdit(at.getRange(), edit.text()));
    }
    return new WorkspaceEdit(changes);
  }

  private Location location(Span span) {
    Document script = byFile.computeIfAbsent(span.file(), file -> scripts.get(Path.of(file)));
    return new Location(script.uri(), script.range(span));
  }
}
