package org.sluice.cli.lsp;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.editor.EditorServices;
import org.sluice.stores.browse.KnownNames;
import org.sluice.stores.connection.Connections;

/**
 * One editor's session. Requests are answered in order, on the thread that reads them, so each sees
 * the text as the editor had it.
 */
final class ScriptServer implements LanguageServer, WorkspaceService {
  /** How long a completion, and so each request behind it, may wait for a database. */
  private static final Duration PATIENCE = Duration.ofMillis(300);

  private final String version;
  private final OpenScripts scripts = new OpenScripts();
  private final EditorServices services =
      new EditorServices(
          scripts, new KnownNames(folder -> new Connections(folder, System::getenv), PATIENCE));
  private final Problems problems = new Problems(scripts, services);
  private final ScriptRequests requests = new ScriptRequests(scripts, services, problems);
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private volatile boolean shutDown;

  ScriptServer(String version) {
    this.version = version;
  }

  /** Serves until the editor exits or hangs up. Returns whether it had asked for a shutdown. */
  static boolean serve(InputStream in, OutputStream out, String version) {
    // LSP4J logs a message that it cannot read; this format leaves the stack trace out.
    System.setProperty("java.util.logging.SimpleFormatter.format", "sluice lsp: %5$s%n");
    var server = new ScriptServer(version);
    var launcher = LSPLauncher.createServerLauncher(server, in, out);
    server.problems.connect(launcher.getRemoteProxy());
    Future<?> listening = launcher.startListening();
    Thread.ofPlatform().daemon().start(() -> server.exitAfter(listening));
    return server.ended.join();
  }

  private void exitAfter(Future<?> listening) {
    try {
      listening.get();
      exit();
    } catch (ExecutionException | InterruptedException e) {
      ended.completeExceptionally(e);
    }
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    if (params.getWorkspaceFolders() != null) {
      params.getWorkspaceFolders().forEach(folder -> scripts.addProject(folder.getUri()));
    } else if (params.getRootUri() != null) {
      scripts.addProject(params.getRootUri());
    }
    requests.suit(params.getCapabilities());
    var can = new ServerCapabilities();
    can.setTextDocumentSync(TextDocumentSyncKind.Full);
    can.setCompletionProvider(new CompletionOptions(false, List.of("/", "=", "(", ".")));
    can.setHoverProvider(true);
    can.setDocumentSymbolProvider(true);
    can.setDefinitionProvider(true);
    can.setReferencesProvider(true);
    can.setRenameProvider(new RenameOptions(true));
    can.setDocumentFormattingProvider(true);
    can.setCodeActionProvider(true);
    can.setFoldingRangeProvider(true);
    can.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(Colours.LEGEND, true));
    return completedFuture(new InitializeResult(can, new ServerInfo("Sluice", version)));
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return requests;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return this;
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    problems.refresh();
  }

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {}

  @Override
  public void setTrace(SetTraceParams params) {}

  @Override
  public CompletableFuture<@Nullable Object> shutdown() {
    shutDown = true;
    return completedFuture(null);
  }

  @Override
  public void exit() {
    ended.complete(shutDown);
  }
}
