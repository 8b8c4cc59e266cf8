/** Turns a script and the files that it includes into the sections of a job. */
package org.sluice.lang.structure;
