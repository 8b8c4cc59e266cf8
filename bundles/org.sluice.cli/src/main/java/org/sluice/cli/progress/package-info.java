/** Shows how far a run has come, to a person at a terminal or to the workbench. */
package org.sluice.cli.progress;
