/** The command line as a Spark application: what {@code --spark} and {@code spark-submit} start. */
package org.sluice.cli.spark;
