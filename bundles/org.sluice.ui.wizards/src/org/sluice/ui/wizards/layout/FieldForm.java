package org.sluice.ui.wizards.layout;

import java.util.List;
import java.util.Objects;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.FieldDefinition;
import org.sluice.design.job.FieldEdit;
import org.sluice.design.job.FieldValue;
import org.sluice.design.job.JobDraft;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.Verdict;

/** A field's attributes and its value, beside the statement and the rows that they come to. */
final class FieldForm extends Form {
  private static final int FORM_WIDTH = 620;
  private static final Point SAMPLE_SIZE = new Point(460, 500);
  private static final int STATEMENT_LINES = 2;

  /** A script of more characters takes longer to compile than a user takes to type a key. */
  private static final int LONGEST_TRIED_AT_ONCE = 20_000;

  private final FieldEdit edit;

  /** Out of a job, a name that is unknown may be one that the including job has. */
  private final boolean inJob;

  private final AttributeRows attributes;
  private final ValueEditor value;
  private final Text statement;
  private final @Nullable SampleGrid sample;
  private final Latest<Trial> trials;
  private @Nullable FieldDefinition tried;
  private Verdict verdict = Verdict.FINE;
  private JobDraft draft;

  /** What a definition comes to. It has no outcome if no script can hold it. */
  private record Trial(FieldEdit.@Nullable Outcome outcome, Verdict verdict) {}

  FieldForm(Composite parent, FieldEdit edit, boolean inJob) {
    super(parent, inJob ? 2 : 1);
    this.edit = edit;
    this.inJob = inJob;
    this.draft = edit.fields().draft();
    trials =
        new Latest<>(
            "Check the field",
            this,
            this::answer,
            failure -> answer(new Trial(null, Verdict.wrong(failure))));
    var left = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(8, 8).extendedMargins(0, 6, 0, 6).applyTo(left);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(
            FORM_WIDTH,
            edit.definition().value().equals(FieldValue.STORED) ? SWT.DEFAULT : SAMPLE_SIZE.y)
        .applyTo(left);
    attributes = new AttributeRows(left, edit, inJob);
    value = new ValueEditor(left, edit, this::recheck);
    sample = inJob ? new SampleGrid(this, SWT.VERTICAL) : null;
    if (sample != null) {
      GridDataFactory.fillDefaults().grab(true, true).hint(SAMPLE_SIZE).applyTo(sample);
    }
    var foot = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 0).applyTo(foot);
    GridDataFactory.fillDefaults().span(inJob ? 2 : 1, 1).applyTo(foot);
    new Label(foot, SWT.NONE).setText("In the script:");
    statement = new Text(foot, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.BORDER);
    statement.setFont(JFaceResources.getTextFont());
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(1, statement.getLineHeight() * STATEMENT_LINES)
        .applyTo(statement);
  }

  JobDraft draft() {
    return draft;
  }

  @Override
  public Verdict verdict() {
    try {
      Verdict entered = attributes.verdict().and(value::verdict);
      return entered.complete()
          ? tryOut(attributes.definition(value.value()))
          : unfinished(entered);
    } catch (UnwritableException e) {
      return unfinished(Verdict.wrong(Objects.requireNonNull(e.getMessage())));
    }
  }

  /** Takes away what was shown of an earlier definition. */
  private Verdict unfinished(Verdict reason) {
    trials.cancel();
    tried = null;
    showNothing();

    return reason;
  }

  private Verdict tryOut(FieldDefinition definition) {
    if (!definition.equals(tried)) {
      tried = definition;
      if (edit.fields().draft().text().length() <= LONGEST_TRIED_AT_ONCE) {
        show(trialOf(definition));
      } else {
        verdict = Verdict.missing("");
        trials.ask(() -> trialOf(definition));
      }
    }
    return verdict;
  }

  private Trial trialOf(FieldDefinition definition) {
    try {
      FieldEdit.Outcome outcome = edit.outcome(definition);
      List<DraftField> old = edit.isNew() ? List.of() : List.of(edit.fields().get(edit.index()));
      return new Trial(
          outcome,
          outcome
              .fields()
              .draft()
              .errorSince(edit.fields().draft())
              .map(inJob ? Verdict::wrong : Verdict::warning)
              .orElse(Verdict.FINE)
              .and(() -> FieldTexts.exposure(List.of(outcome.field())))
              .and(() -> FieldTexts.sharing(old)));
    } catch (UnwritableException e) {
      return new Trial(null, Verdict.wrong(Objects.requireNonNull(e.getMessage())));
    }
  }

  private void answer(Trial trial) {
    show(trial);
    recheck();
  }

  private void show(Trial trial) {
    verdict = trial.verdict();
    FieldEdit.Outcome outcome = trial.outcome();
    if (outcome == null) {
      showNothing();
      return;
    }
    DraftFields fields = outcome.fields();
    draft = fields.draft();
    statement.setText(fields.statement(outcome.field().index()));
    if (sample != null) {
      if (!verdict.complete()) {
        sample.showBefore(edit.fields().draft());
      } else if (fields.part() == Part.OUTPUT) {
        sample.show(draft, fields.sectionIndex());
      } else {
        sample.showRecord(draft);
      }
      sample.reveal(outcome.field());
    }
  }

  private void showNothing() {
    // Setting the text has the host ask for the verdict again.
    if (!statement.getText().isEmpty()) {
      statement.setText("");
    }
    if (sample != null) {
      sample.showBefore(edit.fields().draft());
    }
  }
}
