package org.sluice.cli.privacy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.Streams;
import org.sluice.design.protect.Plan;
import org.sluice.design.protect.PlanFile;
import org.sluice.design.protect.Protection;
import org.sluice.engine.resource.Surroundings;
import org.sluice.stores.StoreCatalog;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** {@code sluice protect}. */
@Command(
    name = "protect",
    description = {
      "Writes a flow that copies a schema with its personal data masked.",
      "It changes no database itself. The decisions are in DIR/protect.json: edit that, and run this again."
    },
    footer = {
      "  sluice protect shop --to test -o jobs && sluice run jobs/protect.flow",
      "  sluice protect shop --to test -o jobs --where \"customers:country = 'NO'\""
    })
public final class ProtectCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(paramLabel = "DSN", description = "The connection to read.")
  String source = "";

  @Option(
      names = "--to",
      required = true,
      paramLabel = "DSN",
      description = "The connection that gets the copy.")
  String target = "";

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The folder for the plan, the jobs and the flow.")
  Path folder = Path.of("");

  @Option(
      names = "--schema",
      paramLabel = "NAME",
      description = "The schema to copy. Default: the connection's own.")
  String schema = "";

  @Option(names = "--to-schema", paramLabel = "NAME", description = "The schema of the copy.")
  String targetSchema = "";

  @Option(
      names = "--where",
      paramLabel = "TABLE:SQL",
      converter = Condition.class,
      description =
          "Copies the matching rows, those that depend on them, and all that these refer to.")
  List<Map.Entry<String, String>> conditions = new ArrayList<>();

  @Option(
      names = "--key",
      paramLabel = "FROM",
      description = "env:NAME, or file:PATH from DIR. Default: your own key.")
  String key = "";

  @Mixin HelpOption help = new HelpOption();

  public ProtectCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    var request =
        new Protection.Request(
            new Plan.Place(source, schema),
            new Plan.Place(target, targetSchema),
            conditions.stream()
                .collect(
                    Collectors.toMap(
                        Map.Entry::getKey,
                        Map.Entry::getValue,
                        (first, second) -> "(" + first + ") OR (" + second + ")")),
            key);
    Protection.Progress progress = streams.terminal() ? new Steps() : Protection.Progress.NONE;
    Protection protection =
        Protection.propose(request, Surroundings.of(folder, new StoreCatalog()), progress);
    List<String> problems = protection.verify(progress);
    Path plan = PlanFile.in(folder).path();
    if (!problems.isEmpty()) {
      protection.writePlan();
      problems.forEach(streams.err()::println);
      streams.err().println("No job was written. Mend " + plan + ", and run this again.");
      return ExitStatus.WRONG;
    }
    protection.write();
    streams.text().println(protection.report());
    streams.err().println("Review " + plan + ". To make the copy: sluice run " + protection.flow());
    return ExitStatus.DONE;
  }

  private final class Steps implements Protection.Progress {
    @Override
    public void at(String step) {
      streams.err().println(step);
    }
  }

  /** Reads {@code TABLE:SQL}. */
  static final class Condition implements ITypeConverter<Map.Entry<String, String>> {
    @Override
    public Map.Entry<String, String> convert(String text) {
      int colon = text.indexOf(':');
      if (colon <= 0 || text.substring(colon + 1).isBlank()) {
        throw new TypeConversionException(
            "expected a table, a colon and a condition, as in \"people:land = 'NO'\"");
      }
      return Map.entry(text.substring(0, colon).strip(), text.substring(colon + 1).strip());
    }
  }
}
