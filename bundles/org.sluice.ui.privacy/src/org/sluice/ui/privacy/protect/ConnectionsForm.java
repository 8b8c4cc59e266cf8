package org.sluice.ui.privacy.protect;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.protect.Plan;
import org.sluice.design.protect.PlanFile;
import org.sluice.design.protect.Protection;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.secret.RunKeys;
import org.sluice.engine.secret.UserKey;
import org.sluice.engine.store.DatabaseNames;
import org.sluice.ui.Forms;
import org.sluice.ui.Sentences;
import org.sluice.ui.connections.ConnectionActions;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.data.TableInput;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.scripts.FileChanges;
import org.sluice.ui.wizards.page.FilePlace;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Places;
import org.sluice.ui.wizards.page.Verdict;

/** Asks for the source, the target and the folder, and sees to it that there is a key. */
final class ConnectionsForm extends Form {
  private static final int COLUMNS = 3;
  private static final String FOLDER = "protect";
  private static final String OWN_SCHEMA = "The connection's own";

  private final Combo source;
  private final Text sourceSchema;
  private final Combo target;
  private final Text targetSchema;
  private final Text folder;
  private final Text key;
  private final Button createKey;
  private final Sentences remark;
  private final ServerWork<Found> looking =
      new ServerWork<>(this, "List the connections", this::show);
  private Found found = new Found(List.of(), "", false);

  /** The fingerprint is empty if there is no key. */
  private record Found(List<String> connections, String fingerprint, boolean planned) {}

  ConnectionsForm(Composite parent, IStructuredSelection selection) {
    super(parent, COLUMNS);
    source = connection("Copy &from:", "Ne&w Connection...");
    sourceSchema = schema("&Schema to copy:");
    target = connection("Copy &to:", "New Conn&ection...");
    targetSchema = schema("Schema of the &copy:");
    folder = Forms.field(this, "F&older for the jobs:", SWT.NONE, COLUMNS - 1);
    key = Forms.field(this, "&Key:", SWT.READ_ONLY, 1);
    createKey = Forms.button(this, "C&reate a Key", () -> look(true));
    remark = new Sentences(this);
    Forms.paragraph(
        this,
        "Both connections must be on the same kind of server: PostgreSQL, MariaDB or SQLite. The copy keeps the tables, keys, indexes and constraints, and the same value is masked alike in every table and on every run. Next reads the source's values, to find the personal ones.");
    IPath start = Places.proposed(selection).getFullPath();
    folder.setText(
        (FOLDER.equals(start.lastSegment()) ? start : start.append(FOLDER))
            .makeRelative()
            .toString());
    folder.addListener(SWT.Modify, _ -> look(false));
    Adapters.of(selection.getFirstElement(), TableInput.class)
        .ifPresent(table -> source.setText(table.connection()));
  }

  @Override
  public void entered() {
    look(false);
  }

  @Override
  public Verdict verdict() {
    return verdictOnFolder()
        .and(looking::verdict)
        .and(() -> verdictOn(source, "Choose the connection to copy from, or create one."))
        .and(() -> verdictOn(target, "Choose the connection to copy to, or create one."))
        .and(
            () ->
                found.fingerprint().isEmpty()
                    ? Verdict.missing(
                        "Masking needs a key. Create one, or import yours in the preferences.")
                    : Verdict.FINE);
  }

  /** Once the verdict is complete. */
  Order order() {
    return new Order(
        new Protection.Request(
            placeOf(source, sourceSchema), placeOf(target, targetSchema), Map.of()),
        place());
  }

  private Combo connection(String label, String newLabel) {
    WidgetFactory.label(SWT.NONE).text(label).create(this);
    var combo = new Combo(this, SWT.DROP_DOWN);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(combo);
    Forms.button(this, newLabel, () -> ConnectionActions.add(name -> added(combo, name)));
    return combo;
  }

  private Text schema(String label) {
    Text field = Forms.field(this, label, SWT.NONE, COLUMNS - 1);
    field.setMessage(OWN_SCHEMA);
    return field;
  }

  private void added(Combo combo, String name) {
    if (!isDisposed()) {
      look(false);
      combo.setText(name);
    }
  }

  private void look(boolean createsKey) {
    if (verdictOnFolder().complete()) {
      Path path = Places.pathOf(place());
      looking.start("Looking for connections", _ -> find(path, createsKey));
    }
  }

  private static Found find(Path path, boolean createsKey) {
    UserKey own = UserKey.of(System::getenv);
    if (createsKey) {
      own.create();
      FileChanges.announce(own.file());
    }
    Surroundings surroundings = UserConnections.surroundings(path);
    boolean keyed = own.exists() || System.getenv(UserKey.VARIABLE) != null;
    return new Found(
        UserConnections.names().connections(path).stream().map(DatabaseNames.Name::text).toList(),
        keyed ? RunKeys.fingerprintOfUser(surroundings) : "",
        Files.exists(PlanFile.in(path).path()));
  }

  private void show(Found answer) {
    found = answer;
    for (Combo combo : List.of(source, target)) {
      String typed = combo.getText();
      if (!answer.connections().equals(List.of(combo.getItems()))) {
        combo.setItems(answer.connections().toArray(String[]::new));
        combo.setText(typed);
      }
    }
    boolean keyed = !answer.fingerprint().isEmpty();
    key.setText(
        keyed
            ? answer.fingerprint() + " (back it up under Preferences > Encryption Key)"
            : "None yet");
    createKey.setEnabled(!keyed);
    remark.inform(
        answer.planned()
            ? "This folder has a plan. Its decisions are kept, and Finish replaces its jobs."
            : "");
  }

  private Verdict verdictOn(Combo connection, String missing) {
    String name = connection.getText().strip();
    if (name.isEmpty()) {
      return Verdict.missing(missing);
    }
    return found.connections().stream().anyMatch(name::equalsIgnoreCase)
        ? Verdict.FINE
        : Verdict.wrong("There is no connection " + name + ". Choose another, or create it.");
  }

  private Verdict verdictOnFolder() {
    return FilePlace.verdictOnFolder(folderPath());
  }

  private IPath folderPath() {
    return IPath.forPosix(folder.getText().strip()).makeAbsolute();
  }

  private IContainer place() {
    IPath path = folderPath();
    IWorkspaceRoot root = WorkspaceFiles.root();
    return path.segmentCount() == 1 ? root.getProject(path.segment(0)) : root.getFolder(path);
  }

  private static Plan.Place placeOf(Combo connection, Text schema) {
    return new Plan.Place(connection.getText().strip(), schema.getText().strip());
  }
}
