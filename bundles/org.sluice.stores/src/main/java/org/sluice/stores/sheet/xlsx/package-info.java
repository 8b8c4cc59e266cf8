/** Reads and writes the parts of an Office Open XML book, as streams. */
package org.sluice.stores.sheet.xlsx;
