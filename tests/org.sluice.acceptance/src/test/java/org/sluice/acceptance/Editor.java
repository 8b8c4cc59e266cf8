package org.sluice.acceptance;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** An editor's end of the pipes of {@code sluice lsp}. */
final class Editor {
  private static final int PATIENCE_SECONDS = 120;

  private final Map<String, BlockingQueue<List<Diagnostic>>> published = new ConcurrentHashMap<>();
  private final Path project;
  private final Process process;
  private final LanguageServer server;
  private final ServerCapabilities capabilities;

  Editor(Path project) throws Exception {
    this.project = project;
    process = Product.process(project, Product.LAUNCHER.toString(), "lsp").start();
    Launcher<LanguageServer> launcher =
        Launcher.createLauncher(
            this, LanguageServer.class, process.getInputStream(), process.getOutputStream());
    launcher.startListening();
    server = launcher.getRemoteProxy();

    var documents = new TextDocumentClientCapabilities();
    documents.setCompletion(new CompletionCapabilities(new CompletionItemCapabilities(true)));
    var params = new InitializeParams();
    params.setCapabilities(new ClientCapabilities(null, documents, null));
    params.setWorkspaceFolders(List.of(new WorkspaceFolder(uri(""), "project")));
    capabilities = answer(server.initialize(params)).getCapabilities();
    server.initialized(new InitializedParams());
  }

  static <T> T answer(CompletableFuture<T> request) throws Exception {
    return request.get(PATIENCE_SECONDS, SECONDS);
  }

  @JsonNotification("textDocument/publishDiagnostics")
  public void publishDiagnostics(PublishDiagnosticsParams params) {
    queue(params.getUri()).add(params.getDiagnostics());
  }

  ServerCapabilities capabilities() {
    return capabilities;
  }

  TextDocumentService documents() {
    return server.getTextDocumentService();
  }

  String uri(String name) {
    return project.resolve(name).toUri().toString();
  }

  TextDocumentIdentifier open(String name, String text) {
    documents()
        .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri(name), "scl", 1, text)));
    return new TextDocumentIdentifier(uri(name));
  }

  void change(TextDocumentIdentifier document, String text) {
    documents()
        .didChange(
            new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(document.getUri(), 2),
                List.of(new TextDocumentContentChangeEvent(text))));
  }

  /** Waits until the server says that a document has so many problems. */
  List<Diagnostic> awaitProblems(TextDocumentIdentifier document, int count) throws Exception {
    List<Diagnostic> problems;
    do {
      problems = queue(document.getUri()).poll(PATIENCE_SECONDS, SECONDS);
      assertThat(problems).as("a report of %d problems", count).isNotNull();
    } while (problems.size() != count);
    return problems;
  }

  /** Ends the session by the protocol; the server must leave at once, having said nothing. */
  void quit() throws Exception {
    try {
      answer(server.shutdown());
      server.exit();
      assertThat(answer(process.onExit()).exitValue()).isZero();
      assertThat(process.getErrorStream()).hasContent("");
    } finally {
      process.destroyForcibly();
    }
  }

  private BlockingQueue<List<Diagnostic>> queue(String uri) {
    return published.computeIfAbsent(uri, _ -> new LinkedBlockingQueue<>());
  }
}
