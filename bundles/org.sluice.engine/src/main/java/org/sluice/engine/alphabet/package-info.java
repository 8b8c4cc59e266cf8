/** The frozen classes of letters and digits, within which characters stand in for each other. */
package org.sluice.engine.alphabet;
