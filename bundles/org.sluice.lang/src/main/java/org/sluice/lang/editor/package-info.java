/**
 * What an editor asks of the language, written once for the workbench and the language server. The
 * services read the compiler's tokens and symbol table, and work on text that is half typed.
 */
package org.sluice.lang.editor;
