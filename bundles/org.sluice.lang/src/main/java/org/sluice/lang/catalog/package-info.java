/**
 * The words of the language, each with a line of help. The lexer, the checks, completion and hover
 * all read them from here. Functions are in the engine's catalog, beside their code.
 */
package org.sluice.lang.catalog;
