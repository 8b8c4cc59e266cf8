package org.sluice.ui.wizards.job;

import java.util.List;
import java.util.function.BiFunction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.guide.FoundFields;
import org.sluice.design.guide.Generator;
import org.sluice.design.guide.Outcome;
import org.sluice.design.guide.Step;
import org.sluice.design.guide.Summaries;
import org.sluice.design.guide.TestFields;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.JobDraft;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.ui.Forms;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.wizards.layout.FieldDialog;
import org.sluice.ui.wizards.layout.FieldRules;
import org.sluice.ui.wizards.layout.SampleGrid;

/** The page that chooses the fields of invented records, above some of them. */
final class GeneratedForm extends StepForm {
  private final Text count;
  private final Text seed;
  private final RowTable<Generator> generators;
  private final RowTable<DraftField> fields;
  private final SampleGrid sample;

  GeneratedForm(Composite parent, JobSession session) {
    super(parent, session, Step.GENERATED);
    Composite settings = Grids.compact(this, 4);
    count = Forms.field(settings, "Ro&ws:", SWT.NONE, 1);
    GridDataFactory.swtDefaults().hint(110, SWT.DEFAULT).applyTo(count);
    seed = Forms.field(settings, "&Seed:", SWT.NONE, 1);
    seed.setMessage("Any word gives the same rows on every run; none gives new ones");
    follow(count, (draft, text) -> draft.source(0).withSetting(StatementKind.INCOLLECT, text));
    follow(seed, JobDraft::withSeed);

    Composite top = Grids.filling(this, 4);
    generators = new RowTable<>(top, SWT.MULTI);
    generators.room().grabExcessHorizontalSpace = false;
    generators.room().widthHint = 200;
    generators.addColumn("Kind of value", Generator::wording);
    generators.show(List.of(Generator.values()));
    generators.onOpen(() -> when(this::hasGenerator, this::add));
    Composite adding = Grids.compact(top, 1);
    button(adding, "&Add Field", this::hasGenerator, this::add);
    button(adding, "&Like a Source...", () -> true, this::imitateSource);
    button(adding, "Like a La&yout...", () -> true, this::imitateLayout);

    fields = new RowTable<>(top, SWT.MULTI);
    fields.addColumn("Field", DraftField::name);
    fields.addColumn("Value", Summaries::value);
    fields.onOpen(() -> when(this::hasField, this::edit));
    Composite editing = Grids.compact(top, 1);
    button(editing, "&Edit...", this::hasField, this::edit);
    button(editing, "&Create Rule...", this::hasField, () -> applyRule(FieldRules::create));
    button(editing, "Br&owse Rule...", this::hasField, () -> applyRule(FieldRules::browse));
    button(editing, "Move &Up", () -> fields.selectedIndex() > 0, () -> move(-1));
    button(editing, "Move &Down", this::canMoveDown, () -> move(1));
    button(editing, "&Remove", this::hasField, this::remove);

    sample = Grids.sample(this);
  }

  private void follow(Text field, BiFunction<JobDraft, String, JobDraft> change) {
    field.addModifyListener(
        _ -> {
          String text = field.getText().strip();
          session.change(draft -> change.apply(draft, text));
        });
  }

  @Override
  public void entered() {
    super.entered();
    session.next(
        () -> {
          String rows = session.draft().source(0).setting(StatementKind.INCOLLECT);
          String word = session.draft().seed();
          count.setText(rows);
          seed.setText(word);
        });
  }

  @Override
  void show(JobDraft draft) {
    fields.show(fieldsOf(draft).list());
    if (fieldsOf(draft).list().isEmpty()) {
      sample.clear();
    } else {
      sample.showRecord(draft.action().asReport());
    }
  }

  private static DraftFields fieldsOf(JobDraft draft) {
    return draft.source(0).fields();
  }

  private boolean hasGenerator() {
    return generators.selected().isPresent();
  }

  private boolean hasField() {
    return fields.selected().isPresent();
  }

  private boolean canMoveDown() {
    return hasField() && fields.selectedIndex() < fieldsOf(session.draft()).list().size() - 1;
  }

  private List<Integer> selection() {
    return fields.selection().stream().map(DraftField::index).toList();
  }

  private void add() {
    List<Generator> added = generators.selection();
    changeAndSelect(draft -> TestFields.add(draft, added), fields, Integer.MAX_VALUE);
  }

  private void imitateSource() {
    EndForm.source(getShell(), session.draft(), "", null)
        .ifPresent(
            end ->
                session.work(
                    "Reading the columns of " + end.address() + "…",
                    draft -> {
                      JobDraft model =
                          JobDraft.empty(draft.file()).addSource(end.address(), end.format());
                      Outcome found =
                          FoundFields.readInto(
                              model.source(0), UserConnections.surroundings(draft.folder()), false);
                      return Outcome.of(TestFields.imitate(draft, found.draft().source(0)));
                    }));
  }

  private void applyRule(RuleDialog dialog) {
    session.ask(
        draft ->
            dialog
                .open(getShell(), fieldsOf(draft), selection())
                .map(changed -> changed.following(draft)));
  }

  private void imitateLayout() {
    MetadataForm.ask(getShell(), session.draft().folder(), false)
        .ifPresent(layout -> session.change(draft -> TestFields.imitate(draft, layout.alone())));
  }

  private void edit() {
    int index = fields.selectedIndex();
    session.ask(
        draft ->
            FieldDialog.edit(getShell(), fieldsOf(draft), index)
                .map(changed -> changed.following(draft)));
  }

  private void move(int by) {
    int index = fields.selectedIndex();
    int before = by < 0 ? index - 1 : index + 2;
    changeAndSelect(
        draft -> fieldsOf(draft).move(List.of(index), before).following(draft), fields, index + by);
  }

  private void remove() {
    List<Integer> removed = selection();
    changeAndSelect(
        draft -> fieldsOf(draft).remove(removed).following(draft), fields, removed.getFirst());
  }
}
