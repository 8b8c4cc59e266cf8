/** Runners: a flow as a shell script or a batch file, with copies of its scripts if wanted. */
package org.sluice.flow.export;
