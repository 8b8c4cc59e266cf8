/** Runs a plan on Apache Spark. {@link org.sluice.spark.SparkRun} is the way in. */
@NullMarked
package org.sluice.spark;

import org.jspecify.annotations.NullMarked;
