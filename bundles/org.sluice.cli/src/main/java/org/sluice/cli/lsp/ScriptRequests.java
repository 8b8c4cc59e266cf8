package org.sluice.cli.lsp;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Span;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Fix;
import org.sluice.lang.editor.EditorServices;
import org.sluice.lang.editor.Formatter;
import org.sluice.lang.editor.RenameException;

/** Answers the protocol's questions about one script. */
final class ScriptRequests implements TextDocumentService {
  private final OpenScripts scripts;
  private final EditorServices services;
  private final Problems problems;
  private Completions completions = new Completions(false);

  /** An editor service that is asked about a place. */
  private interface Question<T> {
    T ask(Path file, String text, int offset);
  }

  ScriptRequests(OpenScripts scripts, EditorServices services, Problems problems) {
    this.scripts = scripts;
    this.services = services;
    this.problems = problems;
  }

  void suit(ClientCapabilities editor) {
    completions = Completions.suiting(editor);
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    scripts.put(params.getTextDocument().getUri(), params.getTextDocument().getText());
    problems.refresh();
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    params
        .getContentChanges()
        .forEach(change -> scripts.put(params.getTextDocument().getUri(), change.getText()));
    problems.refresh();
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {}

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    scripts.close(params.getTextDocument().getUri());
    problems.withdraw(params.getTextDocument().getUri());
    problems.refresh();
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    Document script = scripts.get(params.getTextDocument());
    var proposals = ask(services::complete, params);
    return completedFuture(Either.forRight(completions.translate(proposals, script)));
  }

  @Override
  public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
    Document script = scripts.get(params.getTextDocument());
    return completedFuture(
        ask(services::hover, params)
            .map(
                help ->
                    new Hover(
                        new MarkupContent(
                            MarkupKind.PLAINTEXT, help.title() + "\n\n" + help.text()),
                        script.range(help.at())))
            .orElse(null));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    List<Span> declaration = ask(services::declaration, params).stream().toList();
    return completedFuture(Either.forLeft(new Locations(scripts).locations(declaration)));
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
    var spans = new ArrayList<>(ask(services::references, params));
    if (!params.getContext().isIncludeDeclaration()) {
      ask(services::declaration, params).ifPresent(spans::remove);
    }
    return completedFuture(new Locations(scripts).locations(spans));
  }

  @Override
  public CompletableFuture<
          @Nullable Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
      prepareRename(PrepareRenameParams params) {
    Document script = scripts.get(params.getTextDocument());
    Optional<Range> name = ask(services::renameTarget, params).map(script::range);
    return completedFuture(name.isPresent() ? Either3.forFirst(name.get()) : null);
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    Document script = scripts.get(params.getTextDocument());
    int offset = script.offset(params.getPosition());
    try {
      var edits = services.rename(script.file(), script.text(), offset, params.getNewName());
      return completedFuture(new Locations(scripts).edit(edits));
    } catch (RenameException e) {
      return failedFuture(OpenScripts.refusal(String.valueOf(e.getMessage())));
    }
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    Document script = scripts.get(params.getTextDocument());
    int start = script.offset(params.getRange().getStart());
    int end = script.offset(params.getRange().getEnd());
    var actions = new ArrayList<Either<Command, CodeAction>>();
    for (Diagnostic problem : services.diagnostics(script.file(), script.text())) {
      Span at = problem.at();
      if (at.offset() <= end && start <= at.offset() + at.length()) {
        problem.fixes().forEach(fix -> actions.add(Either.forRight(action(fix, problem, script))));
      }
    }
    return completedFuture(actions);
  }

  private CodeAction action(Fix fix, Diagnostic problem, Document script) {
    var action = new CodeAction(fix.label());
    action.setKind(CodeActionKind.QuickFix);
    action.setDiagnostics(List.of(Problems.translate(problem, script)));
    action.setEdit(new Locations(scripts).edit(fix.edits()));
    return action;
  }

  @Override
  public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
    Document script = scripts.get(params.getTextDocument());
    String tidy = Formatter.format(script.text());
    Range whole = script.range(script.source().span(0, script.text().length()));
    return completedFuture(
        tidy.equals(script.text()) ? List.of() : List.of(new TextEdit(whole, tidy)));
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    Document script = scripts.get(params.getTextDocument());
    return completedFuture(
        services.outline(script.file(), script.text()).stream()
            .map(node -> DocumentSymbols.translate(node, script))
            .map(Either::<SymbolInformation, DocumentSymbol>forRight)
            .toList());
  }

  @Override
  public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
    Document script = scripts.get(params.getTextDocument());
    return completedFuture(
        services.folds(script.file(), script.text()).stream()
            .map(script::range)
            .map(fold -> new FoldingRange(fold.getStart().getLine(), fold.getEnd().getLine()))
            .toList());
  }

  @Override
  public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
    Document script = scripts.get(params.getTextDocument());
    return completedFuture(
        Colours.encode(services.highlights(script.file(), script.text()), script));
  }

  private <T> T ask(Question<T> question, TextDocumentPositionParams params) {
    Document script = scripts.get(params.getTextDocument());
    return question.ask(script.file(), script.text(), script.offset(params.getPosition()));
  }
}
