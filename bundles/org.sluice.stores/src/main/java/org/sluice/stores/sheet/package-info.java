/**
 * Spreadsheets as sources and targets: which sheet, which rows and columns, and what their cells
 * mean.
 */
package org.sluice.stores.sheet;
