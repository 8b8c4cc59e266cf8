package org.sluice.ui.keys;

import static java.util.Objects.requireNonNull;
import static org.eclipse.jface.widgets.WidgetFactory.composite;

import java.nio.file.Path;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.secret.UserKey;
import org.sluice.ui.Forms;
import org.sluice.ui.Question;
import org.sluice.ui.Sentences;
import org.sluice.ui.scripts.FileChanges;

/** Preferences &gt; Encryption Key: creates, imports and backs up the user's key. */
public final class KeysPage extends PreferencePage implements IWorkbenchPreferencePage {
  private final UserKey key = UserKey.of(System::getenv);
  private @Nullable Widgets widgets;

  private record Widgets(
      Text fingerprint, Button create, Button importing, Button backUp, Sentences message) {}

  @Override
  public void init(IWorkbench workbench) {
    noDefaultAndApplyButton();
  }

  @Override
  protected Control createContents(Composite parent) {
    Composite page =
        composite(SWT.NONE)
            .layout(GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 8).create())
            .create(parent);
    Forms.paragraph(
        page,
        "Functions that encrypt or make pseudonyms use your key when a script names no other. Without a backup, what it has encrypted is lost with it.");
    Forms.field(page, "&File:", SWT.READ_ONLY, 1).setText(key.file().toString());
    Text fingerprint = Forms.field(page, "Finger&print:", SWT.READ_ONLY, 1);
    Composite buttons =
        composite(SWT.NONE)
            .layout(GridLayoutFactory.fillDefaults().numColumns(3).equalWidth(true).create())
            .layoutData(GridDataFactory.swtDefaults().span(2, 1).create())
            .create(page);
    widgets =
        new Widgets(
            fingerprint,
            Forms.button(
                buttons, "&Create", () -> act(key::create, "Your key is made. Back it up now.")),
            Forms.button(buttons, "&Import...", this::importKey),
            Forms.button(buttons, "&Back Up...", this::backUp),
            new Sentences(page));
    act(() -> {}, "");
    return page;
  }

  private void importKey() {
    Forms.chooseFile(getShell(), "Import a Key")
        .ifPresent(source -> act(() -> key.importFrom(source), "The key is imported."));
  }

  private void backUp() {
    var dialog = new FileDialog(getShell(), SWT.SAVE);
    dialog.setText("Back Up the Key");
    dialog.setFileName("sluice-" + requireNonNull(widgets).fingerprint().getText() + ".key");
    dialog
        .openDialog()
        .ifPresent(
            backup ->
                act(
                    () -> key.backUpTo(Path.of(backup)),
                    "Backed up to " + backup + ". Whoever has that file has your key."));
  }

  /** Does something with the key in the background, then shows the key as it is. */
  private void act(Runnable action, String done) {
    Widgets shown = requireNonNull(widgets);
    new Question<>(
            "Use the key",
            shown.message(),
            () -> {
              action.run();
              FileChanges.announce(key.file());
              return key.exists() ? key.fingerprint() : "";
            },
            fingerprint -> show(shown, fingerprint, done),
            shown.message()::fail)
        .schedule();
  }

  private static void show(Widgets shown, String fingerprint, String done) {
    boolean exists = !fingerprint.isEmpty();
    shown.fingerprint().setText(exists ? fingerprint : "You have no key yet.");
    shown.create().setEnabled(!exists);
    shown.importing().setEnabled(!exists);
    shown.backUp().setEnabled(exists);
    if (!done.isEmpty()) {
      shown.message().inform(done);
    } else if (System.getenv(UserKey.VARIABLE) != null) {
      shown.message().warn(UserKey.VARIABLE + " is set, so jobs use that key and not this one.");
    } else if (exists) {
      shown
          .message()
          .inform("Sluice never replaces a key. To use another, move this file away first.");
    }
  }
}
