/** The commands that make a flow, write its runner and schedule it. */
package org.sluice.cli.flow;
