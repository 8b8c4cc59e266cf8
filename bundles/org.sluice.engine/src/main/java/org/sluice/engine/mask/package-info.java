/** Masks and ranges, which hide a value for good and need no key. */
package org.sluice.engine.mask;
