/** What each name in a job means, and where it is defined and used. The editor services read it. */
package org.sluice.lang.symbols;
