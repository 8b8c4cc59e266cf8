/** The commands that run a job or a flow: {@code run} and {@code sortcl}. */
package org.sluice.cli.run;
