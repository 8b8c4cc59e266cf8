/**
 * {@code SET} fields: reads set files, inline sets and tables, makes their keys comparable, and
 * draws among the entries that match.
 */
package org.sluice.engine.set;
