package org.sluice.ui.wizards.job;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.guide.JobKind;
import org.sluice.design.job.JobDraft;
import org.sluice.engine.failure.JobFailure;
import org.sluice.flow.edit.FlowMaker;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.file.ModelFileException;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.ui.scripts.WorkspaceScripts;
import org.sluice.ui.wizards.page.FormPage;
import org.sluice.ui.wizards.page.NewFile;
import org.sluice.ui.wizards.source.SourceStart;

/** Leads from a name to a new script, and on request to a flow that runs it. */
public abstract sealed class NewJobWizard extends JobWizard {
  private final FormPage<JobNameForm> name;

  /** Sorts its sources by keys. */
  public static final class Sort extends NewJobWizard {
    public Sort() {
      super("New Sort Job", JobKind.SORT);
    }
  }

  /** Finds the personal fields of its sources, and protects them. */
  public static final class Masking extends NewJobWizard {
    public Masking() {
      super("New Masking Job", JobKind.MASKING);
    }
  }

  /** Pairs the rows of two sources. */
  public static final class Joining extends NewJobWizard {
    public Joining() {
      super("New Join Job", JobKind.JOIN);
    }
  }

  /** Invents its rows. */
  public static final class TestData extends NewJobWizard {
    public TestData() {
      super("New Test Data Job", JobKind.TEST_DATA);
    }
  }

  private NewJobWizard(String title, JobKind kind) {
    super(title, kind, JobDraft.empty(Path.of(kind.stem() + ".scl").toAbsolutePath()));
    name =
        addPage(
            "Job",
            "Name the job, and choose where it goes.",
            parent -> new JobNameForm(parent, place(), kind));
  }

  @Override
  public final void createPageControls(Composite container) {
    super.createPageControls(container);
    ((WizardDialog) getContainer())
        .addPageChangingListener(
            event -> {
              if (event.getCurrentPage().equals(name)) {
                takeName();
              }
            });
  }

  private void takeName() {
    Path script = name.form().script();
    String purpose = name.form().purpose();
    session.change(
        draft -> {
          JobDraft named = session.kind().named(draft, script, purpose);
          provide(named.folder());
          return named.withFiles(new WorkspaceScripts());
        });
    SourceStart.in(selection()).ifPresent(start -> session.next(() -> startFrom(start)));
  }

  /** The file or table that was selected when the wizard opened becomes the first source. */
  private void startFrom(SourceStart start) {
    if (session.draft().sources().isEmpty()) {
      String address = start.textFrom(session.draft().folder());
      session.change(draft -> draft.addSource(address, ProcessKind.RECORD));
      SourcesForm.readFields(session, 0, address);
    }
  }

  /** Nobody gets a script unseen. */
  @Override
  public final boolean canFinish() {
    return super.canFinish() && getNextPage(getContainer().getCurrentPage()) == null;
  }

  @Override
  protected final List<NewFile> files() {
    Path script = session.draft().file();
    var job = NewFile.of(script, session.draft().text());
    return name.form().makesFlow() ? List.of(flowOf(script), job) : List.of(job);
  }

  private static NewFile flowOf(Path script) {
    String name = script.getFileName().toString().replaceFirst("\\.[^.]*$", ".flow");
    Path flow = script.resolveSibling(name);
    return NewFile.of(
        flow,
        (out, _) -> {
          try {
            FlowFile.FORMAT.checkReplaceable(flow);
            out.write(FlowFile.FORMAT.content(FlowMaker.inOrder(flow, List.of(script)), name));
          } catch (ModelFileException e) {
            throw new JobFailure(String.valueOf(e.getMessage()));
          }
        });
  }
}
