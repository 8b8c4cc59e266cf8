package org.sluice.cli.lsp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.sluice.lang.editor.Highlight;

/** Turns highlights into semantic tokens, of the standard types that every theme colours. */
final class Colours {
  private static final List<String> TYPES =
      Arrays.stream(Highlight.Kind.values()).map(Colours::type).distinct().toList();

  static final SemanticTokensLegend LEGEND = new SemanticTokensLegend(TYPES, List.of());

  private Colours() {}

  /** Five numbers a token, each placed from the one before. A token may not span lines. */
  static SemanticTokens encode(List<Highlight> highlights, Document script) {
    var data = new ArrayList<Integer>();
    var previous = new Position(0, 0);
    for (Highlight highlight : highlights) {
      int type = TYPES.indexOf(type(highlight.kind()));
      int start = highlight.offset();
      int end = start + highlight.length();
      while (start < end) {
        int stop = script.endOfLine(start, end);
        if (stop > start) {
          Position at = script.position(start);
          int lines = at.getLine() - previous.getLine();
          int columns = at.getCharacter() - (lines == 0 ? previous.getCharacter() : 0);
          data.addAll(List.of(lines, columns, stop - start, type, 0));
          previous = at;
        }
        start = stop + 1;
      }
    }
    return new SemanticTokens(data);
  }

  private static String type(Highlight.Kind kind) {
    return switch (kind) {
      case STATEMENT, KEYWORD -> SemanticTokenTypes.Keyword;
      case ATTRIBUTE -> SemanticTokenTypes.Property;
      case TYPE -> SemanticTokenTypes.Type;
      case FUNCTION -> SemanticTokenTypes.Function;
      case FIELD -> SemanticTokenTypes.Variable;
      case STRING, PATH -> SemanticTokenTypes.String;
      case NUMBER -> SemanticTokenTypes.Number;
      case VARIABLE -> SemanticTokenTypes.Macro;
      case COMMENT -> SemanticTokenTypes.Comment;
    };
  }
}
