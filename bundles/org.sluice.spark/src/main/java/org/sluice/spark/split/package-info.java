/** Cuts a job's inputs into pieces, each of whole records whose line numbers are known. */
package org.sluice.spark.split;
