package org.sluice.jobs.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Hints;
import org.sluice.design.protect.PlanFile;
import org.sluice.design.rule.Rule;
import org.sluice.design.rule.RuleLibrary;
import org.sluice.engine.resource.Surroundings;
import org.sluice.flow.diagram.FlowDiagram;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.file.ModelFileException;
import org.sluice.flow.mapping.Mappings;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.run.FlowPlan;
import org.sluice.jobs.Jobs;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.editor.Formatter;
import org.sluice.lang.source.ScriptFiles;
import org.sluice.stores.StoreCatalog;
import org.sluice.stores.connection.ConnectionsFile;
import org.sluice.stores.connection.Profile;

/**
 * What is done with a fuzzed file. It could name any command, file or server, so nothing that it
 * names is run or reached. Whatever opens must also open alike after it has been saved.
 */
final class Trials {
  private static final ScriptFiles NO_FILES =
      name -> {
        throw new NoSuchFileException(name.toString());
      };

  private Trials() {}

  /** Returns, or throws one of Sluice's own failures. */
  @FunctionalInterface
  interface Trial {
    void run(Path file) throws IOException, ModelFileException;
  }

  /** Sorts what an input section reads. */
  static Trial reading(String input) {
    return file ->
        new Jobs(file.getParent())
            .threads(1)
            .memory(8 << 20)
            .run(input + "\n/SORT /KEY=amount /KEY=day /KEY=id\n/OUTFILE=stdout /PROCESS=JSON");
  }

  static void script(Path file) throws IOException {
    String text = new String(Files.readAllBytes(file), UTF_8);
    for (Diagnostic each :
        new JobCompiler(Mode.CHECK).withFiles(NO_FILES).compile(file, text).diagnostics()) {
      assertThat(each.render()).startsWith(file + ":");
    }
    Formatter.format(text);
  }

  static void flow(Path file) throws ModelFileException {
    Batch batch = FlowFile.read(file);
    FlowPlan plan = FlowPlan.of(batch, file);
    plan.scriptsByTitle();
    plan.logins();
    new FlowDiagram(batch, file, new Mappings(NO_FILES, Map.of())::of, Map.of()).draw();
    byte[] saved = FlowFile.FORMAT.content(batch, file.toString());
    assertThat(FlowPlan.of(FlowFile.FORMAT.parse(saved, "saved"), file)).isEqualTo(plan);
  }

  static void rules(Path file) throws IOException, ModelFileException {
    RuleLibrary library = RuleLibrary.read(file);
    for (Rule rule : library.rulesFor(file.resolveSibling("jobs"))) {
      rule.recipe().spell("field");
    }
    Files.write(file, library.content());
    assertThat(RuleLibrary.read(file)).isEqualTo(library);
  }

  static void plan(Path file) throws IOException {
    var stored = new PlanFile(file);
    var plan = stored.read();
    if (plan.isPresent()) {
      Files.writeString(file, PlanFile.text(plan.get()));
      assertThat(stored.read()).isEqualTo(plan);
    }
  }

  /** A set is looked for beside the file alone. */
  static void classes(Path file) throws IOException {
    String text = new String(Files.readAllBytes(file), UTF_8);
    if (text.lines().noneMatch(line -> line.matches("(?is).*\\sset\\s.*/.*"))) {
      Files.writeString(file.resolveSibling("illnesses.set"), "gout\n");
      DataClasses.of(file.getParent())
          .classify("staff.badge", List.of("E123456", "gout", "ask for E654321 at 😀", ""));
    }
  }

  static void connections(Path file) {
    var stored = new ConnectionsFile(file);
    List<Profile> profiles = stored.profiles();
    if (!profiles.isEmpty()) {
      stored.save(profiles.getLast());
      assertThat(stored.profiles()).isEqualTo(profiles);
    }
  }

  /** A job must be able to read the source by the layout that was found. */
  static void discovery(Path file) {
    Path folder = file.getParent();
    String name = file.getFileName().toString();
    DataSource source =
        DataSource.of(name, new Surroundings(folder, _ -> null, new StoreCatalog()));
    Discovery found = Discovery.of(source, Hints.NONE);
    found.personal(source);
    new Jobs(folder)
        .threads(1)
        .memory(8 << 20)
        .run(
            "/INFILE="
                + name
                + "\n"
                + found.layout().text()
                + "/REPORT /OUTFILE=stdout /PROCESS=CSV");
  }
}
