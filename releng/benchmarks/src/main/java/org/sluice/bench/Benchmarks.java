package org.sluice.bench;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.TypeConversionException;

/** Every benchmark. */
final class Benchmarks {
  static final List<Benchmark> ALL =
      Stream.of(
              TextRaces.ALL,
              SqlRaces.ALL,
              DocumentRaces.ALL,
              ReportRaces.ALL,
              SetRaces.ALL,
              ProtectionRaces.ALL,
              CopyRaces.ALL,
              SheetRaces.ALL,
              ProfileRaces.ALL,
              SparkRaces.ALL,
              List.of(
                  SortShapes.BENCHMARK,
                  ActionShapes.BENCHMARK,
                  new Scaling(),
                  new FunctionRates(),
                  new CommandTimes(),
                  new EditorLatency(),
                  new DiagramLatency(),
                  new PreviewLatency(TextRaces.PATIENTS_JOB),
                  new WorkbenchStart(TextRaces.PATIENTS_JOB)))
          .<Benchmark>flatMap(List::stream)
          .toList();

  private Benchmarks() {}

  static Benchmark named(String name) {
    return ALL.stream()
        .filter(benchmark -> benchmark.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new TypeConversionException("there is no benchmark " + name));
  }

  static String[] listing() {
    return ALL.stream()
        .map(benchmark -> String.format("  %-15s %s", benchmark.name(), benchmark.description()))
        .toArray(String[]::new);
  }
}
