package org.sluice.design.job;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.sluice.engine.plan.Change;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.edit.Passage;
import org.sluice.lang.edit.Quoting;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.lang.syntax.Statement;

/** An {@code /OUTFILE} section of a draft. */
public final class DraftTarget extends DraftSection {
  private static final Set<StatementKind> MODES =
      EnumSet.of(
          StatementKind.APPEND, StatementKind.CREATE, StatementKind.UPDATE, StatementKind.DELETE);

  DraftTarget(JobDraft draft, int index) {
    super(draft, draft.sections().outputs(), index);
  }

  /** The target in which an offset in a draft's text lies, else the first, if there is one. */
  public static Optional<DraftTarget> at(JobDraft draft, int offset) {
    return draft.targets().stream()
        .filter(target -> target.index() == 0 || target.startsBefore(offset))
        .reduce((_, later) -> later);
  }

  /** Lays the fields out anew under the same column names, and drops what the format forbids. */
  @Override
  public JobDraft withFormat(ProcessKind format) {
    if (format == format()) {
      return draft();
    }
    FieldRows rows = rows();
    boolean sameLines =
        Formats.isPlainText(format())
            && (format == ProcessKind.RECORD
                || format == (rows.style().isFixed() ? ProcessKind.FIXED : ProcessKind.DELIMITED));
    boolean restyles = !sameLines && (!rows.areImplied() || format == ProcessKind.FIXED);
    return edit(
        edits -> {
          edits.set(StatementKind.PROCESS, StatementText.of("/PROCESS=" + format));
          section().statements().stream()
              .filter(statement -> isForbidden(statement.kind(), format))
              .forEach(edits::remove);
          if (restyles) {
            rows.restyle(FieldStyle.usual(format, draft().sketch()), edits);
          }
        });
  }

  /** What parts the fields of a line; empty for fixed columns and for formats other than text. */
  public String separator() {
    return format().store() == null ? rows().style().separator() : "";
  }

  /** Whether its fields stand in fixed columns. */
  public boolean isFixed() {
    return Formats.isPlainText(format()) && rows().style().isFixed();
  }

  /** An empty separator lays plain text out in fixed columns. */
  public JobDraft withSeparator(String separator) {
    if (separator.equals(separator()) || format().store() != null) {
      return draft();
    }
    if (separator.isEmpty() && format() == ProcessKind.CSV) {
      throw new UnwritableException("A CSV file needs a separator.");
    }
    if (!separator.isEmpty() && !separator().isEmpty()) {
      return withEverywhere(AttributeKind.SEPARATOR, separator);
    }
    return edit(edits -> rows().restyle(FieldStyle.of(format(), separator, ""), edits));
  }

  /** The quote around each value; empty for none, or in CSV for quotes only where needed. */
  public String frame() {
    return format().store() == null ? rows().style().frame() : "";
  }

  public JobDraft withFrame(String frame) {
    return frame.equals(frame()) ? draft() : withEverywhere(AttributeKind.FRAME, frame);
  }

  public Change.Mode mode() {
    return modes().isEmpty()
        ? Change.Mode.UNSTATED
        : Change.Mode.valueOf(modes().getFirst().kind().name());
  }

  /** The fields on which an update or a deletion matches. */
  public List<String> keys() {
    return modes().stream()
        .flatMap(mode -> mode.arguments().items().stream())
        .map(item -> item.head().text())
        .toList();
  }

  /** Only an update and a deletion take the keys. */
  public JobDraft withMode(Change.Mode mode, List<String> keys) {
    boolean matches = mode == Change.Mode.UPDATE || mode == Change.Mode.DELETE;
    if (mode == mode() && (!matches || keys.equals(keys()))) {
      return draft();
    }
    if (matches && keys.isEmpty()) {
      throw new UnwritableException("Choose the fields on which rows are matched.");
    }
    List<String> wanted =
        mode == Change.Mode.UNSTATED
            ? List.of()
            : List.of("/" + mode + (matches ? "=(" + String.join(", ", keys) + ")" : ""));
    return edit(
        edits ->
            edits.arrange(modes(), Views.match(modes(), _ -> "", wanted, StatementText::checked)));
  }

  /** The text before the records, without its last line end. */
  public String header() {
    return caption(StatementKind.HEADREC);
  }

  public JobDraft withHeader(String text) {
    return withCaption(StatementKind.HEADREC, text);
  }

  /** The text after the records, without its last line end. */
  public String footer() {
    return caption(StatementKind.FOOTREC);
  }

  public JobDraft withFooter(String text) {
    return withCaption(StatementKind.FOOTREC, text);
  }

  public List<Aggregate> aggregates() {
    return statements(Shape.AGGREGATE).stream().map(Aggregate::of).toList();
  }

  /** A new aggregate gets a field after the others, and one that goes takes its field along. */
  public JobDraft withAggregates(List<Aggregate> aggregates) {
    List<Statement> present = statements(Shape.AGGREGATE);
    Set<String> before = names(aggregates());
    Set<String> after = names(aggregates);
    FieldRows rows = rows();
    var kept = new ArrayList<>(rows.list());
    kept.removeIf(row -> before.contains(row.name()) && !after.contains(row.name()));
    int firstNew = kept.size();
    var placed = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    placed.addAll(before);
    kept.forEach(row -> placed.add(row.name()));
    aggregates.stream()
        .filter(aggregate -> placed.add(FieldDefinition.requireName(aggregate.name())))
        .forEach(aggregate -> kept.add(rows.style().bare(aggregate.name())));
    return edit(
        edits -> {
          if (!before.equals(after)) {
            rows.write(rows.renumberedIfTidy(rows.style().numberFrom(firstNew, kept)), edits);
          }
          edits.arrange(present, Views.match(present, Aggregate::of, aggregates, Aggregate::text));
        });
  }

  private static Set<String> names(List<Aggregate> aggregates) {
    var names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    aggregates.forEach(aggregate -> names.add(aggregate.name()));
    return names;
  }

  private static boolean isForbidden(StatementKind kind, ProcessKind format) {
    return switch (kind) {
      case UPDATE, DELETE -> !Formats.isDatabase(format);
      case DATA, HEADREC, FOOTREC -> format.store() != null;
      default -> false;
    };
  }

  /** Changes an attribute where it is stated, or else states it on each field. */
  private JobDraft withEverywhere(AttributeKind attribute, String text) {
    String value = text.isEmpty() ? "" : Quoting.string(text);
    FieldRows rows = rows();
    boolean shared = rows.predicates().stream().anyMatch(each -> each.attribute(attribute) != null);
    List<FieldRow> changed =
        rows.list().stream()
            .map(
                row ->
                    shared && !row.text().has(attribute)
                        ? row
                        : row.with(row.text().with(attribute, value)))
            .toList();
    return edit(
        edits -> {
          rows.changePredicates(
              each -> each.has(attribute) ? each.with(attribute, value) : each, edits);
          rows.write(changed, edits);
        });
  }

  private String caption(StatementKind kind) {
    return setting(kind).replaceFirst("\\n\\z", "");
  }

  /** Further statements of the kind, and the first one's arguments, stay. */
  private JobDraft withCaption(StatementKind kind, String text) {
    String lines = text.replace("\r\n", "\n");
    if (text.equals(caption(kind)) || lines.equals(caption(kind))) {
      return draft();
    }
    Statement old = section().first(kind);
    StatementText caption = Settings.statement(kind, Quoting.string(lines + "\n"), old);
    return edit(
        edits -> {
          if (old == null) {
            edits.add(Passage.of(caption));
          } else if (lines.isEmpty()) {
            edits.remove(old);
          } else {
            edits.replace(old, caption);
          }
        });
  }

  private List<Statement> modes() {
    return section().statements().stream().filter(each -> MODES.contains(each.kind())).toList();
  }

  private FieldRows rows() {
    return new FieldRows(draft(), section());
  }
}
