/** Reading, computing with and spelling exact decimals. */
package org.sluice.engine.number;
