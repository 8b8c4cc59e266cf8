package org.sluice.lang.structure;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.lexer.Literals;
import org.sluice.lang.syntax.Statement;

/** The statements of one input, of {@code /INREC}, of the action, of one output, or of the job. */
public final class Section {
  private final Part part;
  private final List<Statement> statements = new ArrayList<>();
  private @Nullable Statement head;

  Section(Part part, @Nullable Statement head) {
    this.part = part;
    if (head != null) {
      startWith(head);
    }
  }

  void startWith(Statement statement) {
    head = statement;
    statements.add(statement);
  }

  void add(Statement statement) {
    statements.add(statement);
  }

  public Part part() {
    return part;
  }

  /** Whether a statement starts the section. The job's own has none, nor has an implied sort. */
  public boolean hasHead() {
    return head != null;
  }

  public boolean hasHead(StatementKind kind) {
    return head != null && head.is(kind);
  }

  public Statement head() {
    return requireNonNull(head);
  }

  /** In script order, with the head. A {@code /SPECIFICATION} comes after what it includes. */
  public List<Statement> statements() {
    return Collections.unmodifiableList(statements);
  }

  public List<Statement> all(StatementKind kind) {
    var found = new ArrayList<Statement>();
    for (Statement statement : statements) {
      if (statement.is(kind)) {
        found.add(statement);
      }
    }
    return found;
  }

  public @Nullable Statement first(StatementKind kind) {
    List<Statement> found = all(kind);
    return found.isEmpty() ? null : found.getFirst();
  }

  public boolean has(StatementKind kind) {
    return first(kind) != null;
  }

  /** Whether a {@code /PROCESS} names this format without the help of a variable. */
  public boolean states(ProcessKind format) {
    return all(StatementKind.PROCESS).stream()
        .anyMatch(
            each -> ProcessKind.ALL.find(Literals.decode(each.value().head(), _ -> "")) == format);
  }
}
