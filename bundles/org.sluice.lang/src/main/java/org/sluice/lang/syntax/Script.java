package org.sluice.lang.syntax;

import java.util.List;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.source.SourceText;

/** A parsed file, without what it includes. */
public record Script(SourceText source, List<Statement> statements, List<Token> comments) {}
