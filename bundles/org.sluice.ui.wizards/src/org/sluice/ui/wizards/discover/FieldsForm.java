package org.sluice.ui.wizards.discover;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.eclipse.jface.widgets.WidgetFactory.button;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.Finding;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Format;
import org.sluice.design.discover.Hints;
import org.sluice.design.discover.LayoutDraft;
import org.sluice.design.discover.SourceField;
import org.sluice.design.discover.SourceLayout;
import org.sluice.design.discover.TrialRead;
import org.sluice.engine.preview.Table;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.Verdict;
import org.sluice.ui.wizards.source.SourceForm;
import org.sluice.ui.wizards.source.TickList;

/** The Field Data Viewer and Editor: sample rows above, and the fields below. */
final class FieldsForm extends Form {
  private static final int NOTE_LINES = 3;
  private static final int LEAST_HEIGHT = 60;

  private final Supplier<SourceForm> earlier;
  private final ConventionsBar conventions = new ConventionsBar(this, this::discover);
  private final SamplePane sample = new SamplePane(this, this::cut);
  private final DayQuestion question = new DayQuestion(this, this::discover);
  private final TickList list;
  private final FieldPanel panel;
  private final Button marking;
  private final Text notes;
  private final Latest<LayoutDraft> discovery =
      new Latest<>("Discover the fields", this, this::discovered, this::fail);
  private final Latest<TrialRead> trial =
      new Latest<>("Try the fields", this, this::tried, this::fail);
  private SourceForm.@Nullable Choice source;
  private @Nullable List<Integer> columnStarts;
  private @Nullable LayoutDraft draft;
  private List<Table.Row> rows = List.of();
  private Verdict outcome = Verdict.FINE;

  FieldsForm(Composite parent, Supplier<SourceForm> earlier) {
    super(parent, 1);
    this.earlier = earlier;
    GridDataFactory.fillDefaults().grab(true, false).applyTo(conventions);
    GridDataFactory.fillDefaults().grab(true, true).hint(0, LEAST_HEIGHT).applyTo(sample);
    var fields = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(12, 0).applyTo(fields);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(fields);
    list =
        new TickList(
            fields,
            (index, ticked) -> change(each -> each.including(index, ticked)),
            "Field",
            "Type",
            "Position",
            "Size",
            "Personal",
            "In the source");
    GridDataFactory.fillDefaults().grab(true, true).hint(0, LEAST_HEIGHT).applyTo(list);
    list.onSelect(this::showSelected);
    panel = new FieldPanel(fields, field -> change(each -> each.with(selected(), field)));
    GridDataFactory.fillDefaults().applyTo(panel);
    var footer = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(12, 0).applyTo(footer);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(footer);
    marking =
        button(SWT.CHECK)
            .text("Mark the fields that look personal")
            .onSelect(_ -> mark())
            .create(footer);
    GridDataFactory.swtDefaults().align(SWT.LEFT, SWT.TOP).applyTo(marking);
    marking.setSelection(true);
    notes = new Text(footer, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(0, NOTE_LINES * notes.getLineHeight())
        .applyTo(notes);
  }

  @Override
  public void entered() {
    SourceForm.Choice chosen = earlier.get().choice();
    if (!chosen.equals(source)) {
      source = chosen;
      draft = null;
      columnStarts = null;
      list.show(List.of());
      sample.setVisible(false);
      conventions.reset(chosen.format());
      question.reset();
      discover();
    }
  }

  @Override
  public Verdict verdict() {
    LayoutDraft current = draft;
    if (!earlier.get().stillHas(source)) {

      return Verdict.missing("Look at the fields.");
    }
    return conventions
        .verdict()
        .and(() -> outcome)
        .and(
            () ->
                current == null || discovery.isPending()
                    ? Verdict.missing("Reading a sample…")
                    : Verdict.of(current.problem()))
        .and(panel::verdict)
        .and(question::verdict)
        .and(
            () ->
                trial.isPending()
                    ? Verdict.missing("Trying the fields on the sample…")
                    : Verdict.FINE);
  }

  @Override
  public boolean setFocus() {
    return list.setFocus();
  }

  /** Once the verdict is complete. */
  SourceLayout result() {
    return requireNonNull(draft).layout();
  }

  private void cut(List<Integer> starts) {
    columnStarts = starts;
    discover();
  }

  private void discover() {
    SourceForm.Choice chosen = requireNonNull(source);
    trial.cancel();
    discovery.cancel();
    outcome = Verdict.FINE;
    if (conventions.verdict().complete()) {
      Hints hints = conventions.hints(chosen.stated(), question.order(), columnStarts);
      discovery.ask(() -> LayoutDraft.of(chosen.open(), hints));
    }
    recheck();
  }

  private void discovered(LayoutDraft found) {
    LayoutDraft proposed = found.markingPersonal(marking.getSelection());
    LayoutDraft before = draft;
    rows = found.found().rows();
    conventions.show(found.found());
    question.show(found.found());
    sample.setVisible(true);
    notes.setText(notesOn(found.found()));

    draft = proposed;
    change(each -> before == null ? each : each.withChangesOf(before));
    list.select(before == null ? 0 : selected());
    showSelected();
    layout(true, true);
    recheck();
  }

  /** The page is about one source, so its name is left out. */
  private String notesOn(Discovery found) {
    String name = DataSource.parse(requireNonNull(source).address()).name() + ": ";
    String ruler =
        found.layout().format() == Format.FIXED
            ? " Click in the sample to start a column there, or to take a cut away."
            : "";
    return Stream.concat(
            Stream.of("Read " + found.extent() + "." + ruler),
            found.notes().stream()
                .map(note -> "• " + (note.startsWith(name) ? note.substring(name.length()) : note)))
        .collect(Collectors.joining("\n"));
  }

  private void mark() {
    change(each -> each.markingPersonal(marking.getSelection()));
    showSelected();
  }

  private void change(UnaryOperator<LayoutDraft> edit) {
    if (draft == null) {
      return;
    }
    LayoutDraft changed = edit.apply(draft);
    SourceForm.Choice chosen = requireNonNull(source);
    draft = changed;
    list.show(
        IntStream.range(0, changed.fields().size())
            .mapToObj(index -> rowOf(changed, index))
            .toList());
    trial.cancel();
    outcome = Verdict.FINE;
    if (changed.needsTrial() && changed.problem().isEmpty()) {
      trial.ask(() -> changed.tryOn(chosen.open()));
    } else {
      rows = changed.found().rows();
      sample.show(changed, rows, selected());
    }
  }

  private void tried(TrialRead read) {
    LayoutDraft current = requireNonNull(draft);
    rows = read.rows();
    outcome = current.misfitIn(read).map(Verdict::warning).orElse(Verdict.FINE);
    sample.show(current, rows, selected());
    recheck();
  }

  private void fail(String reason) {
    outcome = Verdict.wrong(reason);
    recheck();
  }

  private void showSelected() {
    if (draft != null) {
      panel.show(draft.fields().get(selected()));
      sample.show(draft, rows, selected());
    }
  }

  private int selected() {
    return Math.clamp(list.selectedIndex(), 0, requireNonNull(draft).fields().size() - 1);
  }

  private static TickList.Row rowOf(LayoutDraft draft, int index) {
    SourceField field = draft.fields().get(index);
    Finding finding = draft.personal().get(index);
    String personal = finding == null ? "Yes" : finding.dataClass().name();
    return new TickList.Row(
        !draft.omitted().contains(index),
        List.of(
            field.name(),
            field.type().dataType().name(),
            Integer.toString(field.position()),
            Objects.toString(field.size(), ""),
            field.personal() ? personal : "",
            Stream.of(requireNonNullElse(field.column(), ""), field.sourceType())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" : "))));
  }
}
