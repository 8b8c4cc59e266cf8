package org.sluice.ui.wizards.job;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.guide.FoundFields;
import org.sluice.design.guide.JobKind;
import org.sluice.design.guide.LayoutChoice;
import org.sluice.design.guide.Step;
import org.sluice.design.guide.Summaries;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftSource;
import org.sluice.design.job.JobDraft;
import org.sluice.ui.Forms;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.wizards.discover.DiscoverWizard;
import org.sluice.ui.wizards.layout.FieldDialog;
import org.sluice.ui.wizards.layout.SampleGrid;

/** The page that lists a job's sources, with the fields and the first rows of the selected one. */
final class SourcesForm extends StepForm {
  private final RowTable<DraftSource> sources;
  private final RowTable<DraftField> fields;
  private final SampleGrid sample;

  SourcesForm(Composite parent, JobSession session) {
    super(parent, session, Step.SOURCES);
    Composite top = Grids.filling(this, 3);
    createButtons(Grids.compact(top, 1));

    Composite left = Grids.filling(top, 1);
    Grids.caption(left, "Sources:");
    sources = new RowTable<>(left, SWT.SINGLE);
    sources.addColumn("Source", DraftSource::address);
    sources.addColumn("Format", source -> Summaries.format(source.format()));
    sources.addColumn("Options", Summaries::options);
    sources.onSelect(this::refresh);
    sources.onOpen(() -> when(this::hasSource, this::editOptions));
    ((GridData) left.getLayoutData()).widthHint = 400;

    Composite right = Grids.filling(top, 1);
    Grids.caption(right, "F&ields. Tick those that are personal:");
    fields = new RowTable<>(right, SWT.SINGLE | SWT.CHECK);
    fields.addColumn("Field", DraftField::name);
    fields.addColumn("Type", field -> field.type().dataType().name());
    fields.onTick(field -> field.definition().personal(), this::markPersonal);
    fields.onOpen(() -> when(() -> fields.selected().isPresent(), this::editField));
    ((GridData) right.getLayoutData()).widthHint = 310;

    sample = Grids.sample(this);
  }

  private void createButtons(Composite column) {
    button(column, "&Add Data Source...", () -> true, this::add);
    button(column, "&Discover Metadata...", this::hasSource, this::discover);
    button(column, "Add &Existing Metadata...", this::hasSource, this::addMetadata);
    button(column, "Source &Options...", this::hasSource, this::editOptions);
    button(column, "&Change Source...", this::hasSource, this::change);
    button(column, "&Remove", this::hasSource, this::remove);
    enable(
        Forms.button(column, "&Stop Reading", session::stop), () -> !session.activity().isEmpty());
  }

  @Override
  void show(JobDraft draft) {
    sources.show(draft.sources());
    sources.select(sources.selectedIndex());
    fields.show(sources.selected().map(source -> source.fields().list()).orElse(List.of()));
    if (draft.sources().isEmpty()
        || draft.source(sources.selectedIndex()).fields().list().isEmpty()) {
      sample.clear();
    } else {
      sample.showSource(draft, sources.selectedIndex());
    }
  }

  private boolean hasSource() {
    return sources.selected().isPresent();
  }

  private void add() {
    int index = session.draft().sources().size();
    EndForm.source(getShell(), session.draft(), "", null)
        .ifPresent(
            end -> {
              changeAndSelect(
                  draft -> draft.addSource(end.address(), end.format()), sources, index);
              readFields(session, index, end.address());
            });
  }

  private void change() {
    int index = sources.selectedIndex();
    DraftSource old = session.draft().source(index);
    EndForm.source(getShell(), session.draft(), old.address(), old.format())
        .ifPresent(
            end -> {
              session.change(draft -> end.applyTo(draft.source(index)));
              // An old job's fields may have been tuned, and its targets rely on them.
              if (session.kind() != JobKind.EXISTING) {
                readFields(session, index, end.address());
              }
            });
  }

  static void readFields(JobSession session, int index, String address) {
    session.work(
        "Reading the first rows of " + address + "…",
        draft ->
            FoundFields.readInto(
                draft.source(index),
                UserConnections.surroundings(draft.folder()),
                session.kind().marksPersonal()));
  }

  private void discover() {
    int index = sources.selectedIndex();
    DraftSource source = session.draft().source(index);
    DiscoverWizard.open(getShell(), source.address(), source.format(), session.draft().folder())
        .ifPresent(found -> use(new LayoutChoice(found.file(), found.copy()), index));
  }

  private void addMetadata() {
    int index = sources.selectedIndex();
    MetadataForm.ask(getShell(), session.draft().folder(), true)
        .ifPresent(layout -> use(layout, index));
  }

  private void use(LayoutChoice layout, int index) {
    session.change(draft -> layout.addTo(draft.source(index)));
  }

  private void editOptions() {
    int index = sources.selectedIndex();
    session.ask(draft -> SourceOptionsForm.open(getShell(), draft, index));
  }

  private void remove() {
    int index = sources.selectedIndex();
    session.change(draft -> draft.source(index).remove().following(draft));
  }

  private void editField() {
    int index = sources.selectedIndex();
    int field = fields.selectedIndex();
    session.ask(draft -> FieldDialog.edit(getShell(), draft.source(index).fields(), field));
  }

  private void markPersonal(DraftField field, boolean personal) {
    int index = sources.selectedIndex();
    session.change(
        draft -> draft.source(index).fields().markPersonal(List.of(field.index()), personal));
  }
}
