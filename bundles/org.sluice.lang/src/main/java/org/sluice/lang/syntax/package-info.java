/**
 * Parses statements with the parser that Xtext generates from {@code Scl.xtext}, and hands them on
 * as immutable records. Everything that can be checked without resolving a name is checked here.
 */
package org.sluice.lang.syntax;
