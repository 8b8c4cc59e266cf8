package org.sluice.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sluice.acceptance.Editor.answer;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguageServerTest {
  private static final String LAYOUT_NAME = "people é.ddf";
  private static final String LAYOUT =
      """
      /FIELD=(NAME, POSITION=1, SEPARATOR=",")
      /FIELD=(SSN, POSITION=2, SEPARATOR=",")
      """;

  /** With CRLF, so that positions are tested where they differ most from offsets. */
  private static final String JOB =
      """
      /INFILE=people.txt\r
          /SPECIFICATION="people é.ddf"\r
      /SORT\r
          /KEY=SSN\r
      /OUTFILE=stdout\r
      """;

  private static final Range KEY = range(3, 9, 12);
  private static final Range DECLARATION = range(1, 8, 11);

  @TempDir Path project;
  private Editor editor;
  private TextDocumentService server;
  private TextDocumentIdentifier job;

  @BeforeAll
  static void install() throws Exception {
    Product.install();
  }

  @BeforeEach
  void openJob() throws Exception {
    Files.writeString(project.resolve(LAYOUT_NAME), LAYOUT);
    Files.writeString(project.resolve("job.scl"), JOB);
    editor = new Editor(project);
    server = editor.documents();
    job = editor.open("job.scl", JOB);
    editor.awaitProblems(job, 0);
  }

  @AfterEach
  void quit() throws Exception {
    editor.quit();
  }

  @Test
  void marksATypoAndOffersItsFix() throws Exception {
    editor.change(job, JOB.replace("SSN", "SNN"));
    Diagnostic typo = editor.awaitProblems(job, 1).getFirst();
    assertThat(typo.getRange()).isEqualTo(KEY);
    assertThat(typo.getMessage().getLeft()).contains("did you mean SSN?");

    var request = new CodeActionParams(job, KEY, new CodeActionContext(List.of(typo)));
    assertThat(answer(server.codeAction(request)).getFirst().getRight().getEdit().getChanges())
        .isEqualTo(Map.of(job.getUri(), List.of(new TextEdit(KEY, "SSN"))));
  }

  @Test
  void checksAJobAgainstTheUnsavedTextOfItsLayout() throws Exception {
    TextDocumentIdentifier layout = editor.open(LAYOUT_NAME, LAYOUT.replace("SSN", "PHONE"));
    assertThat(editor.awaitProblems(job, 1).getFirst().getRange()).isEqualTo(KEY);

    server.didClose(new DidCloseTextDocumentParams(layout));
    editor.awaitProblems(job, 0);
  }

  @Test
  void completesAFieldFromAnIncludedFileInAHalfTypedLine() throws Exception {
    editor.change(job, JOB.replace("=SSN", "=(NA"));
    assertThat(firstProposal(new Position(3, 12)).getTextEdit().getLeft())
        .isEqualTo(new TextEdit(range(3, 10, 12), "NAME"));
  }

  @Test
  void completesAFunctionWithTheCursorInItsParentheses() throws Exception {
    editor.change(job, JOB + "/FIELD=(M=replace_c");
    assertThat(firstProposal(new Position(5, 99)).getTextEdit().getLeft().getNewText())
        .isEqualTo("replace_chars($0)");
  }

  @Test
  void explainsAndFindsAField() throws Exception {
    Position at = KEY.getStart();
    var declaration = new Location(editor.uri(LAYOUT_NAME), DECLARATION);
    var use = new Location(job.getUri(), KEY);

    assertThat(answer(server.hover(new HoverParams(job, at))).getContents().getRight().getValue())
        .contains("SSN");
    assertThat(answer(server.definition(new DefinitionParams(job, at))).getLeft())
        .isEqualTo(List.of(declaration));
    assertThat(references(at, true)).containsExactlyInAnyOrder(declaration, use);
    assertThat(references(at, false)).containsExactly(use);
  }

  @Test
  void renamesInBothFiles() throws Exception {
    Position at = KEY.getStart();
    assertThat(answer(server.prepareRename(new PrepareRenameParams(job, at))).getFirst())
        .isEqualTo(KEY);
    assertThat(answer(server.rename(new RenameParams(job, at, "TAX_ID"))).getChanges())
        .isEqualTo(
            Map.of(
                job.getUri(), List.of(new TextEdit(KEY, "TAX_ID")),
                editor.uri(LAYOUT_NAME), List.of(new TextEdit(DECLARATION, "TAX_ID"))));
  }

  @Test
  void refusesToRenameToATakenName() {
    assertThatThrownBy(() -> answer(server.rename(new RenameParams(job, KEY.getStart(), "NAME"))))
        .hasMessageContaining("NAME");
  }

  @Test
  void outlinesAndFoldsSections() throws Exception {
    List<DocumentSymbol> sections =
        answer(server.documentSymbol(new DocumentSymbolParams(job))).stream()
            .map(symbol -> symbol.getRight())
            .toList();
    assertThat(sections)
        .map(section -> section.getRange().getStart().getLine())
        .containsExactly(0, 2, 4);
    assertThat(sections.get(1).getChildren().getFirst().getName()).contains("SSN");
    assertThat(answer(server.foldingRange(new FoldingRangeRequestParams(job))))
        .containsExactly(new FoldingRange(0, 1), new FoldingRange(2, 3));
  }

  @Test
  void formatsABufferThatWasNeverSaved() throws Exception {
    var untidy = editor.open("untitled.scl", "/INFILE=a /INSKIP = 1");
    var request = new DocumentFormattingParams(untidy, new FormattingOptions(4, true));
    TextEdit edit = answer(server.formatting(request)).getFirst();
    assertThat(edit.getRange()).isEqualTo(range(0, 0, 21));
    assertThat(edit.getNewText().lines().map(String::strip))
        .containsExactly("/INFILE=a", "/INSKIP=1");
  }

  @Test
  void coloursTokensInUtf16Units() throws Exception {
    editor.change(job, "# 😀\r\n  /SORT");
    List<String> types =
        editor.capabilities().getSemanticTokensProvider().getLegend().getTokenTypes();
    assertThat(answer(server.semanticTokensFull(new SemanticTokensParams(job))).getData())
        .containsExactly(
            0, 0, 4, types.indexOf("comment"), 0, 1, 2, 5, types.indexOf("keyword"), 0);
  }

  private CompletionItem firstProposal(Position at) throws Exception {
    return answer(server.completion(new CompletionParams(job, at)))
        .getRight()
        .getItems()
        .getFirst();
  }

  private List<Location> references(Position at, boolean withDeclaration) throws Exception {
    var request = new ReferenceParams(job, at, new ReferenceContext(withDeclaration));
    return List.copyOf(answer(server.references(request)));
  }

  private static Range range(int line, int start, int end) {
    return new Range(new Position(line, start), new Position(line, end));
  }
}
