/** Files at URLs, through Hadoop's file systems. */
package org.sluice.spark.hadoop;
