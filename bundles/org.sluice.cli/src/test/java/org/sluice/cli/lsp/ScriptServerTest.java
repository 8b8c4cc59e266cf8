package org.sluice.cli.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptServerTest {
  @Test
  void anEditorThatNamesOnlyItsRootGetsRenamesInAllItsJobs(@TempDir Path root) throws Exception {
    Path layout =
        Files.writeString(
            Files.createDirectory(root.resolve("layouts")).resolve("a.ddf"), "/FIELD=(a)");
    Path job =
        Files.writeString(root.resolve("job.scl"), "/INFILE=in /SPEC=layouts/a.ddf /SORT /KEY=a");
    var start = new InitializeParams();
    start.setCapabilities(new ClientCapabilities());
    start.setRootUri(root.toUri().toString());
    var server = new ScriptServer("1");
    server.initialize(start);

    var rename =
        new RenameParams(
            new TextDocumentIdentifier(layout.toUri().toString()), new Position(0, 8), "b");

    assertThat(server.getTextDocumentService().rename(rename).get().getChanges())
        .containsOnlyKeys(layout.toUri().toString(), job.toUri().toString());
  }
}
