package org.sluice.cli.run;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that send a run to Spark. */
public final class SparkOptions {
  @Option(
      names = "--spark",
      paramLabel = "MASTER",
      converter = Master.class,
      description = "Runs on Apache Spark: " + Master.EXAMPLES + ".")
  public @Nullable String master;

  @Option(
      names = "--spark-conf",
      paramLabel = "NAME=value",
      description = "Sets one of Spark's properties, such as spark.executor.memory=8g.")
  public Map<String, String> properties = new LinkedHashMap<>();

  /** Says what is wrong with these options in a process that runs its jobs here. */
  @Nullable String mistakeAt(Venue venue) {
    if (venue.isSpark()) {
      return properties.keySet().stream()
          .filter(name -> !name.startsWith("spark."))
          .map(name -> "--spark-conf: " + name + " is not one of Spark's, which start with spark.")
          .findFirst()
          .orElse(null);
    }
    if (master != null) {
      return "--spark needs the launcher, sluice; or give sluice-spark.jar to spark-submit";
    }
    return properties.isEmpty() ? null : "--spark-conf is for a run with --spark";
  }

  /** Refuses at once what Spark would refuse after its start. */
  static final class Master implements ITypeConverter<String> {
    static final String EXAMPLES = "local[*], spark://HOST:7077, yarn or k8s://https://HOST:PORT";

    @Override
    public String convert(String text) {
      String local = "local(\\[(\\*|[1-9]\\d*)( *, *[1-9]\\d*)?])?";
      String standalone = "spark://[^\\s,/@]+:\\d{1,5}(,[^\\s,/@]+:\\d{1,5})*";
      if (!text.matches(local + "|" + standalone + "|local-cluster\\[.+]|yarn|k8s://\\S+")) {
        throw new TypeConversionException("'" + text + "' is not a master such as " + EXAMPLES);
      }
      return text;
    }
  }
}
