/** Runs a plan on files and streams. {@link org.sluice.engine.run.JobRun} is the way in. */
package org.sluice.engine.run;
