/**
 * Cuts a script into statements and tokens. No word is reserved, so a statement's shape picks the
 * mode in which its text is read, and a token's neighbours decide its role. The same tokens feed
 * the parser, the colours, completion and the formatter.
 */
package org.sluice.lang.lexer;
