package org.sluice.design.job;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.store.Addresses;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.edit.Quoting;
import org.sluice.lang.edit.SectionEdits;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Statement;

/** What the sources and the targets of a draft have in common. Each is a view of one draft. */
public abstract sealed class DraftSection permits DraftSource, DraftTarget {
  private static final String BETWEEN_FILES = ", ";

  private final JobDraft draft;
  private final Section section;
  private final int index;

  DraftSection(JobDraft draft, List<Section> sections, int index) {
    this.draft = draft;
    this.section = sections.get(index);
    this.index = index;
  }

  public JobDraft draft() {
    return draft;
  }

  /** Its place among the sources, or among the targets. */
  public int index() {
    return index;
  }

  /** As a user types it. A source that reads several files has commas between them. */
  public String address() {
    return section.head().arguments().items().stream()
        .map(item -> Quoting.typed(item.value().head()))
        .collect(Collectors.joining(BETWEEN_FILES));
  }

  /** The name of its file or table, which unlike its address never holds a password. */
  public String title() {
    return Addresses.namesTable(address())
        ? address().substring(0, address().indexOf(';'))
        : address();
  }

  public JobDraft withAddress(String address) {
    if (address.equals(address())) {
      return draft;
    }
    Statement head = section.head();
    boolean several = head.arguments().items().size() > 1;
    String spelt =
        Stream.of(several ? address.split(BETWEEN_FILES) : new String[] {address})
            .map(each -> TypedAddress.spell(each, draft.folder(), address()))
            .collect(Collectors.joining(BETWEEN_FILES));
    for (var item : head.arguments().items()) {
      spelt = Quoting.keepingVariables(spelt, item.value().head());
    }
    StatementText text = StatementText.of(head.keyword().text() + "=" + spelt);
    return edit(edits -> edits.replace(head, text));
  }

  public ProcessKind format() {
    return formatOf(section);
  }

  public abstract JobDraft withFormat(ProcessKind format);

  /** The value of a statement such as {@code /CHARSET} or {@code /REJECT}; empty without one. */
  public String setting(StatementKind kind) {
    return Settings.typed(section.first(kind));
  }

  /** An empty value removes the statement. */
  public JobDraft withSetting(StatementKind kind, String value) {
    if (value.equals(setting(kind))) {
      return draft;
    }
    String written =
        kind == StatementKind.REJECT ? TypedAddress.relative(value, draft.folder()) : value;
    return draft.edit(edits -> Settings.set(edits, section, kind, written));
  }

  /** In the order in which they are tried. */
  public List<RowFilter> filters() {
    return statements(Shape.FILTER).stream().map(RowFilter::of).toList();
  }

  public JobDraft withFilters(List<RowFilter> filters) {
    List<Statement> present = statements(Shape.FILTER);
    return edit(
        edits ->
            edits.arrange(present, Views.match(present, RowFilter::of, filters, RowFilter::text)));
  }

  public DraftFields fields() {
    return new DraftFields(draft, section);
  }

  public JobDraft remove() {
    return edit(SectionEdits::removeSection);
  }

  /** Without {@code /PROCESS}, only a table or a workbook is known by its address. */
  static ProcessKind formatOf(Section section) {
    ProcessKind stated = ProcessKind.ALL.find(Settings.typed(section.first(StatementKind.PROCESS)));
    if (stated != null) {
      return stated;
    }
    ProcessKind guess = Formats.guess(Settings.typed(section.head()));
    StoreKind store = guess.store();
    return store != null && (store.isDatabase() || store.isSpreadsheet())
        ? guess
        : ProcessKind.RECORD;
  }

  boolean startsBefore(int offset) {
    Statement head = section.head();
    return draft.fragmentOf(head) == null && head.at().offset() <= offset;
  }

  Section section() {
    return section;
  }

  List<Statement> statements(Shape shape) {
    return section.statements().stream().filter(each -> each.kind().shape() == shape).toList();
  }

  JobDraft edit(Consumer<SectionEdits> changes) {
    return draft.edit(edits -> changes.accept(edits.in(section)));
  }

  /** The file that the address names, if it names a whole one. */
  public final Optional<Path> file() {
    return TypedAddress.file(address(), draft().folder());
  }
}
