package org.sluice.ui.wizards.set;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.eclipse.jface.widgets.WidgetFactory.button;
import static org.eclipse.jface.widgets.WidgetFactory.label;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Hints;
import org.sluice.design.discover.SourceField;
import org.sluice.design.discover.SourceLayout;
import org.sluice.design.set.SetJob;
import org.sluice.design.set.SetRecipe;
import org.sluice.engine.preview.Preview;
import org.sluice.ui.Sentences;
import org.sluice.ui.preview.DataGrid;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.Verdict;
import org.sluice.ui.wizards.source.SourceForm;
import org.sluice.ui.wizards.source.TickList;

/** Asks which columns make the set, and shows its first entries. */
final class ColumnsForm extends Form {
  private static final int LEAST_SIZE = 100;
  private static final int LIMIT_WIDTH = 90;

  private final Supplier<SourceForm> earlier;
  private final TickList list;
  private final DataGrid grid;
  private final Map<SetRecipe.Entries, Button> entries = new EnumMap<>(SetRecipe.Entries.class);
  private final Text limit;
  private final Sentences notes;
  private final Latest<Discovery> discovery =
      new Latest<>("Find the columns", this, this::discovered, this::fail);
  private final Latest<Preview> preview =
      new Latest<>("Try the set", this, this::previewed, this::fail);
  private final List<Integer> chosen = new ArrayList<>();
  private SourceForm.@Nullable Choice source;
  private @Nullable Discovery found;
  private Verdict outcome = Verdict.FINE;

  ColumnsForm(Composite parent, Supplier<SourceForm> earlier) {
    super(parent, 2);
    this.earlier = earlier;
    ((GridLayout) getLayout()).makeColumnsEqualWidth = true;
    label(SWT.NONE).text("&Columns:").create(this);
    label(SWT.NONE).text("The first entries, from a sample:").create(this);
    list = new TickList(this, this::tick, "Column", "In the set", "Example");
    grid = new DataGrid(this);
    Stream.of(list, grid)
        .forEach(
            GridDataFactory.fillDefaults().grab(true, true).hint(LEAST_SIZE, LEAST_SIZE)::applyTo);
    var options = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 4).applyTo(options);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(options);
    option(options, SetRecipe.Entries.DISTINCT, "&Distinct: each entry once, sorted")
        .setSelection(true);
    option(
        options,
        SetRecipe.Entries.WEIGHTED,
        "&Weighted: sorted, with repeats, so that frequent values are drawn more often");
    option(
        options, SetRecipe.Entries.AS_READ, "&Unsorted: with repeats, in the order of the source");
    label(SWT.NONE).text("Most &entries:").create(options);
    limit = new Text(options, SWT.BORDER);
    limit.setMessage("No limit");
    GridDataFactory.swtDefaults().hint(LIMIT_WIDTH, SWT.DEFAULT).applyTo(limit);
    limit.addListener(SWT.Modify, _ -> tryOut());
    notes = new Sentences(this);
  }

  private Button option(Composite parent, SetRecipe.Entries kind, String text) {
    Button option = button(SWT.RADIO).text(text).onSelect(_ -> tryOut()).create(parent);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(option);
    entries.put(kind, option);
    return option;
  }

  @Override
  public void entered() {
    SourceForm.Choice choice = earlier.get().choice();
    if (!choice.equals(source)) {
      source = choice;
      found = null;
      chosen.clear();
      list.show(List.of());
      tryOut();
      discovery.ask(() -> Discovery.of(choice.open(), Hints.of(choice.stated())));
    }
  }

  @Override
  public Verdict verdict() {
    if (!earlier.get().stillHas(source)) {
      return Verdict.missing("Choose the columns.");
    }
    return outcome
        .and(() -> found == null ? Verdict.missing("Reading a sample…") : Verdict.FINE)
        .and(this::verdictOnChoices);
  }

  private Verdict verdictOnChoices() {
    if (!limit.getText().matches("([1-9]\\d{0,8})?")) {
      return Verdict.wrong(
          "The most entries are a whole number from 1. Leave it empty for no limit.");
    }
    return chosen.isEmpty()
        ? Verdict.missing("Tick a column. For a lookup, tick its keys first and its value last.")
        : Verdict.FINE;
  }

  /** Once the verdict is complete. Call the supplier in the background. */
  Supplier<SetJob> job() {
    SourceForm.Choice choice = requireNonNull(source);
    SourceLayout layout = requireNonNull(found).layout();
    SetRecipe.Entries kind =
        entries.entrySet().stream()
            .filter(each -> each.getValue().getSelection())
            .map(Map.Entry::getKey)
            .findFirst()
            .orElse(SetRecipe.Entries.DISTINCT);
    var recipe =
        new SetRecipe(
            chosen, kind, limit.getText().isEmpty() ? null : Integer.valueOf(limit.getText()));
    return () -> new SetJob(choice.open(), layout, recipe);
  }

  private void discovered(Discovery discovered) {
    found = discovered;
    notes.inform(String.join("\n", discovered.presumptions()));
    showColumns();
    recheck();
  }

  private void tick(int index, boolean ticked) {
    chosen.remove(Integer.valueOf(index));
    if (ticked) {
      chosen.add(index);
    }
    showColumns();
    tryOut();
  }

  private void showColumns() {
    Discovery shown = requireNonNull(found);
    var rows = new ArrayList<TickList.Row>();
    for (SourceField field : shown.layout().fields()) {
      int index = rows.size();
      String example =
          shown.rows().isEmpty()
              ? ""
              : requireNonNullElse(shown.rows().getFirst().cells().get(index).value(), "");
      rows.add(
          new TickList.Row(
              chosen.contains(index),
              List.of(field.heading(), roleOf(chosen.indexOf(index)), example)));
    }
    list.show(rows);
  }

  private String roleOf(int place) {
    return place < 0 ? "" : place == chosen.size() - 1 ? "Value" : "Key " + (place + 1);
  }

  private void tryOut() {
    outcome = Verdict.FINE;
    preview.cancel();
    if (found != null && verdictOnChoices().complete()) {
      Supplier<SetJob> job = job();
      preview.ask(() -> job.get().preview());
    } else {
      grid.setVisible(false);
    }
  }

  private void previewed(Preview sample) {
    grid.show(sample.tables().getLast(), (_, _) -> {});
    grid.setVisible(true);
    outcome = sample.failed() ? Verdict.wrong(sample.problems().getLast()) : Verdict.FINE;
    recheck();
  }

  private void fail(String reason) {
    outcome = Verdict.wrong(reason);
    recheck();
  }
}
