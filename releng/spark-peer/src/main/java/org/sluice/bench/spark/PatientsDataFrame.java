package org.sluice.bench.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.concat;
import static org.apache.spark.sql.functions.concat_ws;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.substr;

import java.io.IOException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.SparkSession;

/**
 * The sort-and-mask job with DataFrames. It states its schema, looks for no quotes, and makes its
 * lines before the shuffle, so Spark does no work that the job does not need.
 */
public final class PatientsDataFrame {
  private static final String SCHEMA =
      """
      id STRING, name STRING, age STRING, email STRING, phone STRING, card1 STRING, card2 STRING,
      license STRING, ssn STRING, city STRING, state STRING
      """;

  private PatientsDataFrame() {}

  /** Takes the input file, and the folder for the parts of the output. */
  public static void main(String[] args) throws IOException {
    Column line =
        concat_ws(
            "\t",
            col("id"),
            col("name"),
            col("phone"),
            masked("card1"),
            masked("card2"),
            col("city"),
            col("state"));
    try (SparkSession spark = SparkSession.builder().getOrCreate()) {
      spark
          .read()
          .schema(SCHEMA)
          .option("sep", "\t")
          .option("quote", "")
          .csv(args[0])
          .select(col("id"), line.as("line"))
          .orderBy("id")
          .select("line")
          .write()
          .text(args[1]);
    }
  }

  private static Column masked(String card) {
    return concat(lit("************"), substr(col(card), lit(13)));
  }
}
