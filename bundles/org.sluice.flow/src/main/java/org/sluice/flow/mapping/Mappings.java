package org.sluice.flow.mapping;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.sluice.engine.plan.Span;
import org.sluice.flow.model.mapping.Element;
import org.sluice.flow.model.mapping.Mapping;
import org.sluice.flow.model.mapping.MappingFactory;
import org.sluice.flow.order.StandIns;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.lexer.Literals;
import org.sluice.lang.source.ScriptFiles;

/** Derives the mappings of scripts, also of those that have errors or lack their variables. */
public final class Mappings {
  /** It passes for a number, a text, a key and a path alike, and is never shown. */
  private static final String STAND_IN = "1";

  private final ScriptFiles files;
  private final JobCompiler compiler;
  private final Map<String, String> variables;

  /**
   * Reads scripts, and the files that they include, from here.
   *
   * @param variables these take precedence over the environment's
   */
  public Mappings(ScriptFiles files, Map<String, String> variables) {
    this.files = files;
    this.compiler = new JobCompiler(Mode.CHECK).withFiles(files).withVariables(variables);
    this.variables = Map.copyOf(variables);
  }

  /** A script that cannot be read has an error and no stages. */
  public Mapping of(Path script) {
    Compilation compilation = compiler.compile(script);
    List<Diagnostic> errors =
        compilation.diagnostics().stream()
            .filter(Diagnostic::isError)
            .map(this::withoutValues)
            .toList();
    Mapping mapping = MappingFactory.eINSTANCE.createMapping();
    mapping.setName(String.valueOf(script.getFileName()));
    errors.forEach(error -> mapping.getErrors().add(word(error)));
    withStandIns(script, compilation)
        .sketch()
        .filter(sketch -> !sketch.job().inputs().isEmpty())
        .ifPresent(sketch -> new MappingBuilder(new Parts(mapping, errors), sketch).build());
    return mapping;
  }

  /** The compiler leaves out a field that needs an unset variable, such as one for its key. */
  private Compilation withStandIns(Path script, Compilation compilation) {
    var all = new HashMap<>(variables);
    StandIns.unsetIn(compilation).forEach(name -> all.put(name, STAND_IN));

    return all.equals(variables) ? compilation : compiler.withVariables(all).compile(script);
  }

  /** The message about a line that uses a variable may quote its value. */
  private Diagnostic withoutValues(Diagnostic error) {
    String lines = linesAt(error.at());
    return IntStream.range(0, lines.length())
        .mapToObj(index -> Literals.variableAt(lines, index))
        .filter(Objects::nonNull)
        .findFirst()
        .map(
            variable ->
                Diagnostic.error(
                    error.at(),
                    "this line, which uses $"
                        + variable.name()
                        + ", is wrong; check the script to see why"))
        .orElse(error);
  }

  private String linesAt(Span span) {
    try {
      String text = files.read(Path.of(span.file()));
      int start = text.lastIndexOf('\n', span.offset() - 1) + 1;
      int end = text.indexOf('\n', span.offset() + span.length());
      return text.substring(start, end < 0 ? text.length() : end);
    } catch (IOException _) {
      return ""; // That is what the error says.
    }
  }

  /** A diagram goes to other people, who have no use for the script's folder. */
  private static String word(Diagnostic error) {
    String file = error.at().file();
    String name = String.valueOf(Path.of(file).getFileName());
    return error.render().replace(file, name);
  }

  /** All the parts of a mapping, by their ids. */
  public static Map<String, Element> elementsOf(Mapping mapping) {
    var elements = new HashMap<String, Element>();
    mapping
        .eAllContents()
        .forEachRemaining(part -> elements.put(((Element) part).getId(), (Element) part));
    return elements;
  }
}
