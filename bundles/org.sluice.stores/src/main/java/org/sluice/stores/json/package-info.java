/**
 * JSON files. One thread at a time cuts the text into records, by brackets and line ends alone;
 * Jackson then parses them on all threads.
 */
package org.sluice.stores.json;
