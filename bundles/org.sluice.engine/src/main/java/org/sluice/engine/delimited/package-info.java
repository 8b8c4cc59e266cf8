/** Splits delimited records into cells, and finds a CSV file's header. */
package org.sluice.engine.delimited;
