/** Finds the format, the fields and the types of a source that no script describes. */
package org.sluice.design.discover;
