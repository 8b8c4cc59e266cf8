package org.sluice.design.reconcile;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Format;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Source;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.compile.Sketch;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.edit.ScriptEdits;
import org.sluice.lang.edit.SectionEdits;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.source.FileKind;
import org.sluice.lang.source.ScriptFiles;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.structure.Section;
import org.sluice.lang.symbols.SymbolTable;
import org.sluice.lang.syntax.ScriptParser;
import org.sluice.lang.syntax.Statement;

/**
 * The fields that a file declares for a source: a fragment's, or those in a job's own input. A
 * fragment is compiled and edited under a line that makes it an input.
 */
final class DeclaredLayout {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final String mark;
  private final String head;
  private final SourceText script;
  private final Sketch sketch;
  private final int index;
  private final List<Declared> fields = new ArrayList<>();

  /** A stored field, and the statement that declares it. */
  record Declared(Field field, Statement statement, StatementText text) {
    String name() {
      return field.name();
    }

    /** Its heading, column or path. */
    String column() {
      return switch (field.source()) {
        case Source.Delimited place -> place.heading();
        case Source.Named place -> place.name();
        case Source.Fixed _, Source.Derived _, Source.Gathered _ -> name();
      };
    }

    int position() {
      return switch (field.source()) {
        case Source.Delimited place -> place.position();
        case Source.Named place -> place.position();
        case Source.Fixed place -> place.position();
        case Source.Derived _, Source.Gathered _ -> throw new IllegalStateException("not stored");
      };
    }
  }

  /** Fails with the first error in the file. */
  DeclaredLayout(Path file, String content, DataSource source, ScriptFiles files) {
    mark = content.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    var own = new SourceText(file, content.substring(mark.length()));
    head = FileKind.isJob(file) ? "" : headFor(own, source) + own.lineEnd();
    script =
        new SourceText(
            head.isEmpty() ? file : file.resolveSibling(file.getFileName() + ".scl"),
            head + own.text());
    Compilation compiled =
        new JobCompiler(Mode.DESIGN).withFiles(files).compile(script.file(), script.text());
    for (Diagnostic found : compiled.diagnostics()) {
      if (found.isError()) {
        String place =
            script.holds(found.at())
                ? file + ":" + Math.max(1, found.at().line() - head.lines().count())
                : found.at().toString();
        throw new JobFailure(place + ": " + found.message());
      }
    }
    sketch = compiled.sketch().orElseThrow();
    index = inputFor(source, file);
    var statements = new HashMap<Integer, Statement>();
    for (SymbolTable.Occurrence each : compiled.symbols().occurrences()) {
      Field field = each.symbol().field();
      if (field != null && field.at().equals(each.at())) {
        statements.putIfAbsent(field.id(), each.symbol().statement());
      }
    }
    for (Field field : input().stored()) {
      Statement statement = requireNonNull(statements.get(field.id()));
      if (!script.holds(statement.at())) {
        throw new JobFailure(
            file + ": its fields are in " + statement.at().file() + "; reconcile that file");
      }
      fields.add(new Declared(field, statement, StatementText.of(statement)));
    }
    if (fields.isEmpty()) {
      throw new JobFailure(file + ": it declares no field of " + source.name());
    }
  }

  Input input() {
    return sketch.job().inputs().get(index);
  }

  Format format() {
    return Format.of(input());
  }

  List<Declared> fields() {
    return fields;
  }

  /** The file's text with other statements in the place of its stored fields. */
  String with(List<SectionEdits.Wanted> wanted) {
    var edits = new ScriptEdits(script, sketch.sections());
    Section section = sketch.sections().inputs().get(index);
    edits.in(section).arrange(fields.stream().map(Declared::statement).toList(), wanted);
    return mark + edits.apply().substring(head.length());
  }

  /** A fragment may leave its format to the job, which would then state the source's. */
  private static String headFor(SourceText fragment, DataSource source) {
    List<Statement> statements = ScriptParser.parse(fragment, new Diagnostics()).statements();
    String head =
        "/INFILE="
            + (source.address() instanceof Address.Table ? "\"source;DSN=source;\"" : "source");
    if (statements.stream().anyMatch(each -> each.is(StatementKind.PROCESS))) {
      return head;
    }
    Format found = Discovery.sketch(source).format();
    boolean placed =
        statements.stream()
            .anyMatch(
                each ->
                    each.attribute(AttributeKind.SEPARATOR) != null
                        || each.attribute(AttributeKind.SIZE) != null);
    boolean headed =
        statements.stream().anyMatch(each -> each.attribute(AttributeKind.CDEF) != null);
    return !found.isText() || (found == Format.CSV && (headed || !placed))
        ? head + " /PROCESS=" + found.name()
        : head;
  }

  private int inputFor(DataSource source, Path file) {
    List<Input> inputs = sketch.job().inputs();
    String name = lastPart(source.name());
    return IntStream.range(0, inputs.size())
        .filter(
            i ->
                inputs.size() == 1
                    || inputs.get(i).paths().stream()
                        .map(DeclaredLayout::lastPart)
                        .anyMatch(name::equalsIgnoreCase))
        .findFirst()
        .orElseThrow(() -> new JobFailure(file + ": none of its inputs is " + source.name()));
  }

  private static String lastPart(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
