/** The commands that make layouts and sets from a source. */
package org.sluice.cli.source;
