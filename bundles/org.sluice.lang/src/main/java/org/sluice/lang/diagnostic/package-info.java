/** Errors and warnings as values, each with its place and the edits that would mend it. */
package org.sluice.lang.diagnostic;
