package org.sluice.lang.structure;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.source.Limits;
import org.sluice.lang.source.ScriptFiles;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.symbols.SymbolTable;
import org.sluice.lang.syntax.Script;
import org.sluice.lang.syntax.ScriptParser;
import org.sluice.lang.syntax.Statement;

/** Reads a job with everything that it includes. */
public final class JobReader {
  private final ScriptFiles files;
  private final Path directory;
  private final Values values;
  private final Diagnostics diagnostics;
  private final Sections sections;
  private final Map<Path, Script> scripts = new LinkedHashMap<>();
  private final Deque<Path> including = new ArrayDeque<>();
  private final List<SymbolTable.Inclusion> inclusions = new ArrayList<>();
  private long size;
  private long tokens;

  /**
   * @param directory where relative paths start
   */
  public JobReader(ScriptFiles files, Path directory, Values values, Diagnostics diagnostics) {
    this.files = files;
    this.directory = directory;
    this.values = values;
    this.diagnostics = diagnostics;
    this.sections = new Sections(diagnostics);
  }

  public Sections read(Script job) {
    Path file = identity(job.source().file());
    scripts.put(file, job);
    count(job);
    addStatements(file, job);
    if (sections.outputs().isEmpty() && SwallowedTarget.report(scripts.values(), diagnostics)) {
      sections.markIncomplete();
    }
    sections.finish(job.source());
    return sections;
  }

  /** The job, then each file that it includes, once. */
  public List<Script> scripts() {
    return List.copyOf(scripts.values());
  }

  public List<SymbolTable.Inclusion> inclusions() {
    return List.copyOf(inclusions);
  }

  private void addStatements(Path file, Script script) {
    including.push(file);
    for (Statement statement : script.statements()) {
      if (statement.is(StatementKind.SPECIFICATION) && !include(statement)) {
        sections.markIncomplete();
      }
      sections.add(statement);
    }
    including.pop();
  }

  /** Adds the statements of the named file, and tells whether it could. */
  private boolean include(Statement statement) {
    String name = statement.damaged() ? null : values.path(statement.value());
    if (name == null || Limits.passedBy(size, tokens) != null) {
      return false;
    }
    Span at = statement.value().at();
    try {
      Path file = directory.resolve(name);
      inclusions.add(new SymbolTable.Inclusion(at, file.normalize()));
      return include(file, at);
    } catch (InvalidPathException e) {
      diagnostics.error(at, "this is not the name of a file: " + e.getReason());
      return false;
    }
  }

  private boolean include(Path file, Span at) {
    Path identity = identity(file);
    if (including.contains(identity)) {
      diagnostics.error(at, "the files include each other in a cycle: " + cycle(identity));
      return false;
    }
    if (including.size() > Limits.NESTING) {
      diagnostics.error(at, Limits.TOO_DEEP);
      return false;
    }
    Script script = scripts.containsKey(identity) ? scripts.get(identity) : parse(file, at);
    if (script == null) {
      return false;
    }
    scripts.put(identity, script);
    count(script);
    String limit = Limits.passedBy(size, tokens);
    if (limit != null) {
      diagnostics.error(at, "with what it includes, " + limit);
      return false;
    }
    addStatements(identity, script);
    return !script.refused();
  }

  /**
   * Counting each inclusion bounds the work when small files include each other many times over.
   */
  private void count(Script script) {
    size += script.source().text().length();
    tokens += script.tokenCount();
  }

  private @Nullable Script parse(Path file, Span at) {
    try {
      return ScriptParser.parse(new SourceText(file.normalize(), files.read(file)), diagnostics);
    } catch (IOException e) {
      diagnostics.error(at, ScriptFiles.explain(file, e));
      return null;
    }
  }

  private String cycle(Path repeated) {
    var names = new ArrayList<String>();
    for (Path file : including.reversed()) {
      if (!names.isEmpty() || file.equals(repeated)) {
        names.add(String.valueOf(file.getFileName()));
      }
    }
    names.add(names.getFirst());
    return String.join(" -> ", names);
  }

  private static Path identity(Path file) {
    return file.toAbsolutePath().normalize();
  }
}
