package org.sluice.cli.lsp;

import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.SymbolKind;
import org.sluice.lang.editor.OutlineNode;

/** Turns the outline into document symbols. */
final class DocumentSymbols {
  private DocumentSymbols() {}

  static DocumentSymbol translate(OutlineNode node, Document script) {
    return new DocumentSymbol(
        node.label(),
        kind(node.kind()),
        script.range(node.whole()),
        script.range(node.name()),
        node.detail(),
        node.children().stream().map(child -> translate(child, script)).toList());
  }

  private static SymbolKind kind(OutlineNode.Kind kind) {
    return switch (kind) {
      case INPUT, OUTPUT -> SymbolKind.File;
      case RECORD -> SymbolKind.Struct;
      case ACTION -> SymbolKind.Function;
      case FIELD -> SymbolKind.Field;
      case KEY -> SymbolKind.Key;
      case FILTER, CONDITION -> SymbolKind.Boolean;
      case INCLUDE -> SymbolKind.Module;
      case SETTING -> SymbolKind.Property;
    };
  }
}
