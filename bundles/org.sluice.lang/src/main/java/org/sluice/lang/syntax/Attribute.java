package org.sluice.lang.syntax;

import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.lexer.Token;

/**
 * An attribute that the catalog knows. A bare type is a TYPE.
 *
 * @param value for an attribute that takes none, its own word
 */
public record Attribute(AttributeKind kind, Token word, Term value) {}
