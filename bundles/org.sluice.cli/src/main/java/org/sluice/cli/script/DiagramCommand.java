package org.sluice.cli.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.Streams;
import org.sluice.cli.call.VariableSetting;
import org.sluice.engine.plan.Output;
import org.sluice.engine.sink.Targets;
import org.sluice.flow.diagram.FlowDiagram;
import org.sluice.flow.diagram.MappingDiagram;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.file.ModelFileException;
import org.sluice.flow.mapping.Mappings;
import org.sluice.flow.model.mapping.Mapping;
import org.sluice.flow.scene.Scene;
import org.sluice.flow.scene.Svg;
import org.sluice.flow.scene.Theme;
import org.sluice.lang.source.FileKind;
import org.sluice.lang.source.ScriptFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sluice diagram}. */
@Command(
    name = "diagram",
    description = {
      "Draws a job's mapping, or a flow, as SVG.",
      "It needs no display, and opens no data. A script with errors is drawn with them marked."
    },
    footer = {
      "  sluice diagram job.scl -o job.svg",
      "  sluice diagram nightly.flow --dark -o nightly.svg"
    })
public final class DiagramCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(paramLabel = "JOB_OR_FLOW", description = "The script or the flow.")
  Path file = Path.of("");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE.svg",
      description = "Where to write. Default: standard output.")
  String output = Output.STANDARD_OUTPUT;

  @Option(names = "--dark", description = "Draws in light on dark.")
  boolean dark;

  @Option(
      names = "-D",
      paramLabel = "NAME=value",
      parameterConsumer = VariableSetting.class,
      description = "Sets $NAME, as for a run. The diagram shows its name.")
  Map<String, String> variables = new LinkedHashMap<>();

  @Mixin HelpOption help = new HelpOption();

  public DiagramCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    if (!output.equals(Output.STANDARD_OUTPUT)
        && !output.toLowerCase(Locale.ROOT).endsWith(".svg")) {
      streams.err().println("sluice diagram: the name after -o must end in .svg");
      return ExitStatus.WRONG;
    }
    var mappings = new Mappings(ScriptFiles.DISK, variables);
    return FileKind.isFlow(file) ? drawFlow(mappings) : drawJob(mappings.of(file));
  }

  private int drawFlow(Mappings mappings) {
    try {
      var diagram = new FlowDiagram(FlowFile.read(file), file, mappings::of, Map.of());
      write(diagram.draw());
      diagram.mistakes().forEach(mistake -> streams.err().println(file + ": " + mistake));
      return diagram.mistakes().isEmpty() ? ExitStatus.DONE : ExitStatus.WRONG;
    } catch (ModelFileException e) {
      streams.err().println(e.getMessage());
      return ExitStatus.WRONG;
    }
  }

  private int drawJob(Mapping mapping) {
    mapping.getErrors().forEach(streams.err()::println);
    if (mapping.getStages().isEmpty() && mapping.getErrors().isEmpty()) {
      streams.err().println(file + ": a fragment has no diagram; name a job that includes it");
    }
    if (mapping.getStages().isEmpty()) {
      return ExitStatus.WRONG;
    }
    write(MappingDiagram.of(mapping));
    return mapping.getErrors().isEmpty() ? ExitStatus.DONE : ExitStatus.WRONG;
  }

  private void write(Scene scene) {
    try (var targets = new Targets(Path.of(""), streams.out())) {
      targets
          .open(output, Targets.Mode.REPLACE)
          .write(Svg.of(scene, dark ? Theme.DARK : Theme.LIGHT).getBytes(UTF_8));
      targets.commit();
    }
  }
}
