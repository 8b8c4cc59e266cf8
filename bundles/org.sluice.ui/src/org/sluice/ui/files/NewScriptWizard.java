package org.sluice.ui.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.dialogs.WizardNewFileCreationPage;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** Creates a script that holds the outline of a job. */
public final class NewScriptWizard extends BasicNewResourceWizard {
  public static final String ID = "org.sluice.ui.newScript";

  private static final String TEMPLATE =
      """
      # Name your file and its fields. Ctrl+Space lists what can be written at the caret.
      /INFILE=input.csv
          /PROCESS=CSV
          /FIELD=(ID, POSITION=1)
          /FIELD=(NAME, POSITION=2)
      /SORT
          /KEY=NAME
      /OUTFILE=sorted.csv
          /PROCESS=CSV
      """;

  @Override
  public void addPages() {
    setWindowTitle("New Script");

    addPage(new FilePage(proposedPlace()));
  }

  /** The selected resource or else the first project, among those that have a place on disk. */
  private IStructuredSelection proposedPlace() {
    return new StructuredSelection(
        Stream.concat(selection.stream(), Stream.of(WorkspaceFiles.root().getProjects()))
            .flatMap(candidate -> Adapters.of(candidate, IResource.class).stream())
            .filter(
                place ->
                    place.isAccessible() && !WorkspaceFiles.isAmongOtherFiles(place.getFullPath()))
            .limit(1)
            .toList());
  }

  @Override
  public boolean performFinish() {
    var file = Optional.ofNullable(((FilePage) getStartingPage()).createNewFile());
    file.ifPresent(this::selectAndReveal);
    file.flatMap(WorkspaceFiles::pathOf).ifPresent(Editors::open);
    return file.isPresent();
  }

  private static final class FilePage extends WizardNewFileCreationPage {
    FilePage(IStructuredSelection selection) {
      super("file", selection);
      setTitle("Script");
      setDescription("Choose a folder and a name for the script.");
      setFileExtension("scl");
      setFileName("job");
    }

    @Override
    protected boolean validatePage() {
      if (!super.validatePage()) {
        return false;
      }
      if (WorkspaceFiles.isAmongOtherFiles(getContainerFullPath())) {
        setErrorMessage("This project holds only links to files elsewhere. Choose another.");
        return false;
      }
      return true;
    }

    @Override
    protected InputStream getInitialContents() {
      return new ByteArrayInputStream(TEMPLATE.getBytes(UTF_8));
    }
  }
}
