/**
 * JSON files. One thread at a time cuts the text into records, by brackets and line ends alone; all
 * threads then parse them, with Jackson unless a record is laid out like an earlier one.
 */
package org.sluice.stores.json;
