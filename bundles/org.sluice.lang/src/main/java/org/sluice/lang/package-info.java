/** The compiler's entry point: from the text of a job to diagnostics, a plan and a symbol table. */
package org.sluice.lang;
