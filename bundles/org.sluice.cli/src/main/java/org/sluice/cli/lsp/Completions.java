package org.sluice.cli.lsp;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.sluice.lang.editor.Proposal;

/**
 * Turns proposals into completion items.
 *
 * @param snippets whether the editor can put the cursor inside inserted text
 */
record Completions(boolean snippets) {

  static Completions suiting(ClientCapabilities editor) {
    return new Completions(
        Optional.ofNullable(editor.getTextDocument())
            .map(TextDocumentClientCapabilities::getCompletion)
            .map(CompletionCapabilities::getCompletionItem)
            .map(CompletionItemCapabilities::getSnippetSupport)
            .orElse(false));
  }

  /** The list is marked incomplete: proposals depend on the prefix, so each letter asks again. */
  CompletionList translate(List<Proposal> proposals, Document script) {
    return new CompletionList(
        true,
        IntStream.range(0, proposals.size())
            .mapToObj(rank -> item(proposals.get(rank), rank, script))
            .toList());
  }

  private CompletionItem item(Proposal proposal, int rank, Document script) {
    var item = new CompletionItem(proposal.label());
    item.setKind(kind(proposal.kind()));
    item.setDetail(proposal.detail());
    item.setDocumentation(proposal.help());
    item.setSortText(String.format(Locale.ROOT, "%05d", rank));
    item.setFilterText(proposal.text());
    String text = proposal.text();
    if (snippets && proposal.caret() < text.length()) {
      int caret = proposal.caret();
      text = literal(text.substring(0, caret)) + "$0" + literal(text.substring(caret));
      item.setInsertTextFormat(InsertTextFormat.Snippet);
    }
    item.setTextEdit(Either.forLeft(new TextEdit(script.range(proposal.replaces()), text)));
    return item;
  }

  private static String literal(String text) {
    return text.replace("\\", "\\\\").replace("$", "\\$").replace("}", "\\}");
  }

  private static CompletionItemKind kind(Proposal.Kind kind) {
    return switch (kind) {
      case STATEMENT, KEYWORD -> CompletionItemKind.Keyword;
      case ATTRIBUTE -> CompletionItemKind.Property;
      case TYPE -> CompletionItemKind.Class;
      case FUNCTION -> CompletionItemKind.Function;
      case FIELD -> CompletionItemKind.Field;
      case CONDITION -> CompletionItemKind.Variable;
      case ALIAS, CONNECTION -> CompletionItemKind.Module;
      case FILE -> CompletionItemKind.File;
      case TABLE -> CompletionItemKind.Struct;
    };
  }
}
