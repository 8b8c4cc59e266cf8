package org.sluice.design.job;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.Placing;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.edit.Passage;
import org.sluice.lang.edit.Quoting;
import org.sluice.lang.edit.SectionEdits;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.lang.lexer.Lexer;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.structure.Sections;
import org.sluice.lang.syntax.ScriptParser;
import org.sluice.lang.syntax.Statement;

/** An {@code /INFILE} section of a draft. */
public final class DraftSource extends DraftSection {
  private static final Set<StatementKind> LAYOUT =
      EnumSet.of(StatementKind.FIELD, StatementKind.FIELD_PREDICATE, StatementKind.SPECIFICATION);

  /** What a layout that states its {@code /PROCESS} settles, even by leaving it out. */
  private static final Set<StatementKind> SPELLING =
      EnumSet.of(
          StatementKind.CHARSET,
          StatementKind.DECIMAL_POINT,
          StatementKind.NULL_STR,
          StatementKind.HEADER,
          StatementKind.LENGTH,
          StatementKind.INSKIP,
          StatementKind.INSKIP_LAST);

  DraftSource(JobDraft draft, int index) {
    super(draft, draft.sections().inputs(), index);
  }

  @Override
  public JobDraft withFormat(ProcessKind format) {
    return format == format() ? draft() : withSetting(StatementKind.PROCESS, format.name());
  }

  /** The stated one, or else that which the address implies. */
  public String alias() {
    return draft().sketch().job().inputs().get(index()).alias();
  }

  /** Changes the alias wherever the job uses it. */
  public JobDraft withAlias(String alias) {
    if (alias.equals(alias())) {
      return draft();
    }
    FieldDefinition.requireName(alias);
    if (!Lexer.isName(alias())) {
      return withSetting(StatementKind.ALIAS, alias);
    }
    JobDraft stating = withSetting(StatementKind.ALIAS, alias());
    Statement stated = stating.source(index()).section().first(StatementKind.ALIAS);
    return Renames.of(stating, Objects.requireNonNull(stated).value().at(), alias);
  }

  /** A draft that only lists this source. */
  public JobDraft alone() {
    JobDraft listing = draft().withoutTargets().action().asReport();
    Sections sections = listing.sections();
    return listing.edit(
        edits ->
            Stream.concat(sections.inputs().stream(), Stream.ofNullable(sections.record()))
                .filter(section -> !section.equals(sections.inputs().get(index())))
                .forEach(section -> edits.in(section).removeSection()));
  }

  /** Replaces the layout by a copy of the statements in a fragment's text. */
  public JobDraft withLayout(String fragment) {
    List<Statement> layout = parse(fragment);
    return edit(
        edits -> {
          makeWayFor(layout, edits);
          Passage.allOf(layout).stream()
              .filter(passage -> passage.statement().kind() != StatementKind.FILE)
              .forEach(edits::add);
        });
  }

  /** Replaces the layout by a fragment, which the job includes and so goes on following. */
  public JobDraft including(Path fragment) {
    DraftSource fresh = draft().rereading().source(index());
    List<Statement> layout = parse(fresh.draft().read(draft().folder().resolve(fragment)));
    String path = Quoting.path(Quoting.relative(draft().folder(), fragment));
    return fresh.edit(
        edits -> {
          fresh.makeWayFor(layout, edits);
          edits.add(Passage.of(StatementText.of("/SPECIFICATION=" + path)));
        });
  }

  private void makeWayFor(List<Statement> layout, SectionEdits edits) {
    Set<StatementKind> replaced = EnumSet.copyOf(LAYOUT);
    layout.stream()
        .map(Statement::kind)
        .filter(kind -> kind.placing() != Placing.ANYWHERE)
        .forEach(replaced::add);
    if (replaced.contains(StatementKind.PROCESS)) {
      replaced.addAll(SPELLING);
    }
    section().statements().stream()
        .filter(statement -> replaced.contains(statement.kind()))
        .forEach(edits::remove);
  }

  private List<Statement> parse(String fragment) {
    var diagnostics = new Diagnostics();
    List<Statement> statements =
        ScriptParser.parse(new SourceText(draft().file(), fragment), diagnostics).statements();
    for (Diagnostic found : diagnostics.toList()) {
      if (found.isError()) {
        throw new UnwritableException(
            "Line %d of the layout has an error: %s."
                .formatted(found.at().line(), found.message()));
      }
    }
    for (Statement statement : statements) {
      Placing placing = statement.kind().placing();
      if (placing.opens() != null || !placing.parts().contains(Part.INPUT)) {
        throw new UnwritableException(
            "This is not the layout of a source, as it has " + statement.kind().keyword() + ".");
      }
    }
    return statements;
  }
}
