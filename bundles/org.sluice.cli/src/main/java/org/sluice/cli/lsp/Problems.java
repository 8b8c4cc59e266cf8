package org.sluice.cli.lsp;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.editor.EditorServices;

/** Keeps the editor's diagnostics current, in the background, so typing never queues behind it. */
final class Problems {
  private final OpenScripts scripts;
  private final EditorServices services;
  private final ExecutorService checker = Executors.newSingleThreadExecutor();
  private final AtomicBoolean due = new AtomicBoolean();
  private volatile @Nullable LanguageClient client;

  Problems(OpenScripts scripts, EditorServices services) {
    this.scripts = scripts;
    this.services = services;
  }

  void connect(LanguageClient editor) {
    client = editor;
  }

  /** Checks every open script, since any may include the one that changed. */
  void refresh() {
    if (!due.getAndSet(true)) {
      checker.execute(this::checkAll);
    }
  }

  void withdraw(String uri) {
    checker.execute(() -> publish(uri, List.of()));
  }

  private void checkAll() {
    due.set(false);
    for (Document script : scripts.all()) {
      List<Diagnostic> found =
          services.diagnostics(script.file(), script.text()).stream()
              .map(problem -> translate(problem, script))
              .toList();
      if (scripts.isCurrent(script)) {
        publish(script.uri(), found);
      }
    }
  }

  private void publish(String uri, List<Diagnostic> diagnostics) {
    if (client != null) {
      client.publishDiagnostics(new PublishDiagnosticsParams(uri, diagnostics));
    }
  }

  static Diagnostic translate(org.sluice.lang.diagnostic.Diagnostic problem, Document script) {
    var severity = problem.isError() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
    return new Diagnostic(script.range(problem.at()), problem.message(), severity, "sluice");
  }
}
