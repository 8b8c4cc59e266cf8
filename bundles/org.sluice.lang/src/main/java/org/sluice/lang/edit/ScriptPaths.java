package org.sluice.lang.edit;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluice.engine.fake.FakeKind;
import org.sluice.engine.function.Functions;
import org.sluice.engine.plan.Secret;
import org.sluice.engine.store.Addresses;
import org.sluice.lang.Compilation;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.diagnostic.TextEdit;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.structure.Section;
import org.sluice.lang.structure.Sections;
import org.sluice.lang.syntax.Statement;

/** Changes the paths of the files that a job names: data, rejects, layouts, sets and keys. */
public final class ScriptPaths {
  private static final Pattern IN_BOOK = Pattern.compile("(?s)('(?:[^']|'')++'[^;]*;\\s*)(.+)");
  private static final Pattern NO_FILE = Pattern.compile("(?is)stdin|stdout|\\$.*|");

  private final UnaryOperator<String> mapping;

  private ScriptPaths(UnaryOperator<String> mapping) {
    this.mapping = mapping;
  }

  /**
   * The text of a job with each path changed. Tables, standard streams and paths that start with a
   * variable stay. An included file whose own paths change is copied into the job.
   */
  public static String mapped(Compilation job, SourceText source, UnaryOperator<String> mapping) {
    Sections sections = job.sketch().orElseThrow().sections();
    var paths = new ScriptPaths(mapping);
    var edits = new ScriptEdits(source, sections);
    for (Section section : sections.all()) {
      boolean generated = section.states(ProcessKind.RANDOM);
      for (Statement statement : section.statements()) {
        if (!statement.is(StatementKind.FILE)
            && !(generated && statement.is(StatementKind.INFILE))) {
          edits.in(section).replace(statement, paths.changed(statement));
        }
      }
    }
    return edits.apply();
  }

  /** A relative path that starts at one folder, made to start at another. It may be a pattern. */
  public static String rebased(String path, Path from, Path to) {
    var file = new File(path.replace('\\', '/'));
    return file.isAbsolute() || from.equals(to)
        ? path
        : relative(to, new File(from.toFile(), file.getPath()));
  }

  /**
   * As {@link Quoting#relative}, for a file whose name may be a pattern, which is no path on
   * Windows.
   */
  public static String relative(Path folder, File file) {
    String name = file.getName();
    String plain = name.replaceAll("[*?]", "_");
    try {
      String way = Quoting.relative(folder, new File(file.getParentFile(), plain).toPath());
      return plain.equals(name) ? way : way.substring(0, way.length() - name.length()) + name;
    } catch (InvalidPathException e) {
      throw new UnwritableException("This is not the name of a file: " + e.getReason() + ".");
    }
  }

  private StatementText changed(Statement statement) {
    List<Token> tokens = statement.phrase().tokens();
    var own = new SourceText(Path.of(""), StatementText.of(statement).toString());
    int start = statement.keyword().start();
    var edits = new ArrayList<TextEdit>();
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      String typed = Quoting.typed(token);
      String changed = changed(statement, i, typed);
      if (!changed.equals(typed)) {
        edits.add(
            new TextEdit(
                own.span(token.start() - start, token.end() - start), spell(changed, token)));
      }
    }
    return edits.isEmpty()
        ? StatementText.of(statement)
        : StatementText.of(TextEdit.apply(own.text(), edits));
  }

  private String changed(Statement statement, int index, String typed) {
    List<Token> tokens = statement.phrase().tokens();
    Token token = tokens.get(index);
    if (token.is(TokenKind.PATH) && !statement.is(StatementKind.SEED)) {
      Matcher book = IN_BOOK.matcher(typed);
      return book.matches() && !Addresses.namesTable(typed)
          ? book.group(1) + map(book.group(2))
          : map(typed);
    }
    String call = token.is(TokenKind.STRING) ? callAround(tokens, index) : "";
    String keyFile = new Secret(typed).after(Secret.FILE);
    if (keyFile != null && (token.is(TokenKind.PATH) || takesKey(call))) {
      return Secret.FILE + map(keyFile);
    }
    boolean namesSet =
        call.startsWith("pseudonym")
            && !tokens.get(index - 2).is(TokenKind.STRING)
            && FakeKind.named(typed).isEmpty();
    return namesSet ? map(typed) : typed;
  }

  private String map(String path) {
    return NO_FILE.matcher(path).matches() || Addresses.namesTable(path)
        ? path
        : mapping.apply(path);
  }

  private static boolean takesKey(String function) {
    return Functions.named(function).stream()
        .anyMatch(spec -> spec.endsWithKey(spec.parameters().size()));
  }

  /** The name of the function of which a token is an argument, in lower case; or empty. */
  private static String callAround(List<Token> tokens, int index) {
    int depth = 0;
    for (int i = index - 1; i > 0; i--) {
      depth -= tokens.get(i).kind().depthChange();
      if (depth < 0) {
        Token before = tokens.get(i - 1);
        return before.is(TokenKind.FUNCTION) ? before.text().toLowerCase(Locale.ROOT) : "";
      }
    }
    return "";
  }

  private static String spell(String path, Token old) {
    String spelt;
    if (old.is(TokenKind.STRING)) {
      spelt = Quoting.string(path);
    } else {
      spelt = old.isQuoted() ? Quoting.quotedPath(path) : Quoting.path(path);
    }
    return Quoting.keepingVariables(spelt, old);
  }
}
