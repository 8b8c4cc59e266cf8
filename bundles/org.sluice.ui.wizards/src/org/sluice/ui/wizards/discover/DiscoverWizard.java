package org.sluice.ui.wizards.discover;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.resources.IContainer;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import org.sluice.design.discover.DataSource;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.ui.Wizards;
import org.sluice.ui.wizards.page.FileWizard;
import org.sluice.ui.wizards.page.FormPage;
import org.sluice.ui.wizards.page.NewFile;
import org.sluice.ui.wizards.page.Places;
import org.sluice.ui.wizards.source.NameForm;
import org.sluice.ui.wizards.source.SourceForm;
import org.sluice.ui.wizards.source.SourceStart;

/** Discover Metadata: from a source to its layout, in a {@code .ddf} file. */
public final class DiscoverWizard extends FileWizard {
  private static final String PURPOSE =
      "The layout names and types the fields of a source. Any job can include it with /SPECIFICATION, and Reconcile keeps it in step when the source changes.";

  private static final Point SIZE = new Point(1100, 690);

  private final @Nullable Given given;
  private Supplier<List<NewFile>> files = List::of;
  private @Nullable Result result;

  /** The source that another wizard is asking about. */
  private record Given(String address, @Nullable ProcessKind kind, Path folder) {}

  /**
   * A layout that has been written.
   *
   * @param copy whether the user wants its fields in the job, rather than a {@code /SPECIFICATION}
   */
  public record Result(Path file, String text, boolean copy) {}

  public DiscoverWizard() {
    this(null);
  }

  private DiscoverWizard(@Nullable Given given) {
    super("Discover Metadata");
    this.given = given;
  }

  /**
   * Opens the wizard from another, on the source of a job in a folder, and waits for the user.
   *
   * @param kind null to detect the format
   * @return nothing if the user cancels
   */
  public static Optional<Result> open(
      Shell parent, String address, @Nullable ProcessKind kind, Path folder) {
    var wizard = new DiscoverWizard(new Given(address, kind, folder));
    Result written = Wizards.open(parent, wizard) ? wizard.result : null;
    return Optional.ofNullable(written)
        .map(layout -> new Result(layout.file(), layout.text(), askToCopy(parent, layout.file())));
  }

  private static boolean askToCopy(Shell parent, Path file) {
    return MessageDialog.openQuestion(
        parent,
        "Copy Fields",
        "Copy the fields into the job? Otherwise it includes "
            + file.getFileName()
            + ", and follows later changes to that file.");
  }

  @Override
  public void addPages() {
    Optional<SourceStart> start =
        given == null
            ? SourceStart.in(selection())
            : Optional.of(SourceStart.of(DataSource.parse(given.address()), given.folder()));
    IContainer place =
        given == null ? place() : Places.folderAt(given.folder()).orElseGet(this::place);
    String stem = start.map(SourceStart::stem).orElse("layout");
    ProcessKind kind = given == null ? null : given.kind();
    FormPage<NameForm> name =
        addPage(
            "Setup Options",
            "Name the file for the layout.",
            parent -> new NameForm(parent, place, stem, "ddf", PURPOSE));
    Supplier<Path> folder = () -> name.form().folder();
    FormPage<SourceForm> source =
        addPage(
            "Data Source Identification",
            "Say where the data is.",
            parent -> new SourceForm(parent, folder, start, kind));
    FormPage<FieldsForm> fields =
        addPage(
            "Field Data Viewer and Editor",
            "Check the sample, and select a field to change it. Untick the fields that you do not need.",
            parent -> new FieldsForm(parent, source::form));
    files =
        () -> {
          var layout = new Result(name.form().path(), fields.form().result().text(), false);
          result = layout;
          return List.of(NewFile.of(layout.file(), layout.text()));
        };
  }

  @Override
  public Point getMinimumWizardSize() {
    return SIZE;
  }

  @Override
  protected List<NewFile> files() {
    return files.get();
  }
}
