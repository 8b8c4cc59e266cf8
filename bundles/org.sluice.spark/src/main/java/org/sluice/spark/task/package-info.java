/** What runs on an executor, and how it gets there. Only bytes cross between machines. */
package org.sluice.spark.task;
