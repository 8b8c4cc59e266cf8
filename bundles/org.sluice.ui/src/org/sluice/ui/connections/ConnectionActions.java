package org.sluice.ui.connections;

import java.util.function.Consumer;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.jspecify.annotations.Nullable;
import org.sluice.stores.connection.Profile;
import org.sluice.stores.registry.DtpImport;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.Forms;
import org.sluice.ui.Question;
import org.sluice.ui.Tasks;

/** What the view, the preferences and the menus do with connections. Call on the UI thread. */
public final class ConnectionActions {
  private ConnectionActions() {}

  /** Sluice &gt; Add Connection. */
  public static final class AddHandler extends CommandHandler {
    @Override
    protected void run(ExecutionEvent event) {
      add();
    }
  }

  public static void add() {
    edit(null);
  }

  /** Tells the listener the name of the new connection, if the user saves one. */
  public static void add(Consumer<String> added) {
    edit(null, added);
  }

  static void edit(@Nullable Profile saved) {
    edit(saved, _ -> {});
  }

  private static void edit(@Nullable Profile saved, Consumer<String> done) {
    Tasks.run(
        "Read the connections",
        _ -> UserConnections.REGISTRY.file().profiles(),
        all -> new ConnectionDialog(saved, all, done).open());
  }

  static void test(Node.Connection connection) {
    String title = "Test " + connection.profile().name();
    new Question<>(
            title,
            Tasks.shell(),
            () -> UserConnections.test(connection.endpoint()),
            server -> MessageDialog.openInformation(Tasks.shell(), title, server),
            failure -> MessageDialog.openError(Tasks.shell(), title, failure))
        .schedule();
  }

  static void remove(Profile profile) {
    String title = "Remove " + profile.name();
    if (confirm(
        title,
        "Remove the connection and its saved password? The database stays as it is.",
        "Remove")) {
      change(title, () -> UserConnections.REGISTRY.remove(profile));
    }
  }

  static void importProfiles() {
    String title = "Import DTP Profiles";
    Forms.chooseFile(Tasks.shell(), title)
        .ifPresent(
            export ->
                Tasks.run(
                    title,
                    _ -> UserConnections.change(registry -> DtpImport.into(registry, export)),
                    report ->
                        MessageDialog.openInformation(
                            Tasks.shell(), title, String.join("\n", report))));
  }

  static void resetStorage() {
    String title = "Reset Secure Storage";
    if (confirm(
        title,
        "Forget the master password and every password saved under it? The connections stay, and each will need its password again.",
        "Reset")) {
      change(title, UserConnections.STORAGE::reset);
    }
  }

  private static void change(String title, Runnable change) {
    Tasks.run(
        title,
        _ ->
            UserConnections.change(
                _ -> {
                  change.run();
                  return title;
                }),
        _ -> {});
  }

  private static boolean confirm(String title, String question, String verb) {
    return MessageDialog.open(
            MessageDialog.CONFIRM,
            Tasks.shell(),
            title,
            question,
            SWT.NONE,
            verb,
            IDialogConstants.CANCEL_LABEL)
        == Window.OK;
  }
}
