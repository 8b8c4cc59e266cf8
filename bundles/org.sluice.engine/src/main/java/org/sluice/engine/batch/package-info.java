/**
 * Columns of values for a batch of records. A column is made once for each thread and reused, and
 * is indexed by the record's row in the batch.
 */
package org.sluice.engine.batch;
