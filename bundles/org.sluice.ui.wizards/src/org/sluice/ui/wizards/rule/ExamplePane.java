package org.sluice.ui.wizards.rule;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.sluice.design.rule.RuleSubject;
import org.sluice.design.rule.RuleTrial;
import org.sluice.design.rule.RuleTrial.Change;
import org.sluice.design.rule.RuleTrial.Example;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.secret.UserKey;
import org.sluice.ui.Forms;
import org.sluice.ui.Sentences;
import org.sluice.ui.Tasks;
import org.sluice.ui.TextTable;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.preview.Values;
import org.sluice.ui.scripts.FileChanges;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.Verdict;

/** Some values before and after a rule, which the engine computes in the background. */
final class ExamplePane extends Composite {
  private static final int WIDTH = 350;

  private static final String HEADING = "Example:";
  private static final int TABLE_HEIGHT = 80;

  private final Label heading;
  private final TextTable<Change> table;
  private final Text typed;
  private final Sentences message;
  private final Button remedy;
  private final Latest<Answer> latest;
  private AtomicBoolean abandoned = new AtomicBoolean();
  private @Nullable Request shown;
  private boolean onlyBefore;
  private Lack lack = Lack.NOTHING;

  private record Request(RuleTrial trial, Preview.Consent consent) {}

  private record Answer(Example example, Lack lack) {}

  /** What the user could supply for a better example. */
  private enum Lack {
    NOTHING,
    KEY,
    MASTER_PASSWORD
  }

  ExamplePane(Composite parent) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 6).applyTo(this);
    GridDataFactory.fillDefaults().grab(false, true).hint(WIDTH, SWT.DEFAULT).applyTo(this);
    heading = Forms.paragraph(this, HEADING);
    table = new TextTable<>(this);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(0, TABLE_HEIGHT).applyTo(table);
    table.addColumn("Before", change -> Values.display(change.before()));
    table.addColumn("After", change -> onlyBefore ? "" : Values.display(change.after()));
    typed = Forms.field(this, "Tr&y a value:", SWT.NONE, 1);
    message = new Sentences(this);
    remedy = Forms.button(this, "", this::supply);
    GridDataFactory.swtDefaults().span(2, 1).applyTo(remedy);
    offerRemedy(Lack.NOTHING);
    latest = new Latest<>("Try the rule", this, this::show, this::showFailure);
    typed.addListener(SWT.Modify, _ -> compute());
    addListener(SWT.Dispose, _ -> abandoned.set(true));
  }

  static Verdict verdictOn(RuleTrial trial) {
    return Verdict.of(trial.problem())
        .and(() -> trial.caution().map(Verdict::warning).orElse(Verdict.FINE));
  }

  /** The trial must have no problem. */
  void show(RuleTrial trial, Preview.Consent consent) {
    var request = new Request(trial, consent);
    if (!request.equals(shown)) {
      shown = request;
      compute();
    }
  }

  /** Shows the example or, if the trial has a problem, that. */
  void showUnchecked(RuleTrial trial) {
    Optional<String> problem = trial.problem();
    if (problem.isEmpty()) {
      show(trial, Preview.Consent.NONE);
    } else {
      clear();
      message.fail(problem.get());
    }
  }

  void clear() {
    shown = null;
    abandoned.set(true);
    latest.cancel();
    showFailure("");
  }

  /** Shows the field's values alone, while the rule is unfinished. */
  void showBefore(RuleSubject subject) {
    clear();
    subject
        .shown()
        .ifPresent(
            field ->
                showValues(
                    field.name(),
                    field.values().stream()
                        .distinct()
                        .map(value -> new Change(value, null))
                        .toList(),
                    true));
  }

  private void showValues(String field, List<Change> changes, boolean unchanged) {
    heading.setText(field.isEmpty() ? HEADING : "Example, on values of " + field + ":");
    onlyBefore = unchanged;
    table.show(changes);
  }

  private void compute() {
    Request request = shown;
    if (request == null) {
      return;
    }
    abandoned.set(true);
    abandoned = new AtomicBoolean();
    BooleanSupplier cancelled = abandoned::get;
    String value = typed.getText();
    latest.ask(() -> answer(request, value, cancelled));
  }

  /** Merely selecting a rule never asks for the master password. */
  private static Answer answer(Request request, String typed, BooleanSupplier cancelled) {
    RuleTrial trial = request.trial();
    Path folder = trial.subject().folder();
    if (UserConnections.isLocked(trial.job(), folder)) {
      return new Answer(new Example(List.of(), "", List.of()), Lack.MASTER_PASSWORD);
    }
    Surroundings surroundings = UserConnections.surroundings(folder);
    Example example = trial.example(typed, surroundings, request.consent(), cancelled);
    return new Answer(example, trial.lacksKey(surroundings) ? Lack.KEY : Lack.NOTHING);
  }

  private void show(Answer answer) {
    Example example = answer.example();
    showValues(example.field(), example.changes(), false);

    offerRemedy(answer.lack());
    message.warn(
        switch (answer.lack()) {
          case NOTHING -> example.problems().stream().findFirst().orElse("");
          case MASTER_PASSWORD -> "The example needs a password from secure storage.";
          case KEY ->
              example.changes().isEmpty()
                  ? "This rule needs a key, and you have none yet."
                  : "You have no key yet. Without one, a value varies anew each time, and copies of it can be averaged.";
        });
  }

  private void showFailure(String reason) {
    showValues("", List.of(), false);
    offerRemedy(Lack.NOTHING);
    message.fail(reason);
  }

  private void offerRemedy(Lack found) {
    lack = found;
    remedy.setText(lack == Lack.KEY ? "Create My Key" : "Unlock...");
    remedy.setVisible(lack != Lack.NOTHING);
    ((GridData) remedy.getLayoutData()).exclude = lack == Lack.NOTHING;
  }

  private void supply() {
    if (lack == Lack.KEY) {
      createKey();
    } else {
      Tasks.run(
          "Unlock secure storage",
          _ -> UserConnections.unlock(),
          _ -> Tasks.update(this, this::compute));
    }
  }

  private void createKey() {
    UserKey key = UserKey.of(System::getenv);
    Tasks.run(
        "Create your key",
        _ -> {
          key.create();
          FileChanges.announce(key.file());
          return key.file();
        },
        file -> {
          Tasks.update(this, this::compute);
          MessageDialog.openInformation(
              Tasks.shell(),
              "Your Key",
              "Your key is in "
                  + file
                  + ". Back it up soon, in Preferences > Encryption Key: what it encrypts is lost"
                  + " with it.");
        });
  }
}
