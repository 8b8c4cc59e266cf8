/** The commands that look at scripts without running them: check, preview, format and diagram. */
package org.sluice.cli.script;
