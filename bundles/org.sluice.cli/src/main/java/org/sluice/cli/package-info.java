/** The {@code sluice} and {@code sortcl} commands: options in, messages and an exit status out. */
package org.sluice.cli;
