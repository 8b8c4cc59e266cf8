/** Finds which columns hold personal data, from their values and their names. */
package org.sluice.design.dataclass;
