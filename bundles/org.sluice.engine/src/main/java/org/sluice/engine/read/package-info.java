/**
 * Reads text records into batches. One thread at a time cuts a chunk of whole lines from the file;
 * all threads split their chunks side by side.
 */
package org.sluice.engine.read;
