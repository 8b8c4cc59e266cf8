package org.sluice.ui.connections;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Job;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.resource.UserFolder;
import org.sluice.engine.store.DatabaseNames;
import org.sluice.stores.StoreCatalog;
import org.sluice.stores.browse.KnownNames;
import org.sluice.stores.connection.Browser;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.connection.ConnectionsFile;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.registry.Registry;
import org.sluice.ui.Tasks;
import org.sluice.ui.scripts.FileChanges;

/** The user's connections and saved passwords, for all of the workbench. Call off the UI thread. */
public final class UserConnections {
  /** The list of proposals says that it is waiting, and typing goes on meanwhile. */
  private static final Duration COMPLETION_PATIENCE = Duration.ofSeconds(3);

  private static final Path STORAGE_FILE = UserFolder.of(System::getenv).resolve("secure-storage");
  static final SecureStorage STORAGE = new SecureStorage(STORAGE_FILE);
  static final Registry REGISTRY = new Registry(System::getenv, STORAGE);

  /** Completion never asks for the master password. */
  private static final KnownNames NAMES =
      new KnownNames(
          folder ->
              new Connections(
                  folder, STORAGE.isLocked() ? System::getenv : REGISTRY.variables(folder)),
          COMPLETION_PATIENCE);

  static {
    FileChanges.listen(
        file -> {
          if (file.equals(STORAGE_FILE) || file.endsWith(ConnectionsFile.NAME)) {
            NAMES.forget();
          }
        });
  }

  private UserConnections() {}

  public static DatabaseNames names() {
    return NAMES;
  }

  /** For reading in this process. Reaching a database may ask for the master password. */
  public static Surroundings surroundings(Path folder) {
    return new Surroundings(folder, REGISTRY.variables(folder), new StoreCatalog());
  }

  /** Whether the job needs a saved password that is still locked. */
  public static boolean isLocked(Job job, Path folder) {
    return isLocked(job.logins(), folder);
  }

  public static boolean isLocked(List<Address.Login> logins, Path folder) {
    return STORAGE.isLocked() && !REGISTRY.needed(logins, folder).isEmpty();
  }

  /** Asks for the master password, and says whether the user gave it. */
  public static boolean unlock() {
    return STORAGE.unlock();
  }

  /** The saved passwords that the logins need, and no others, as variables. */
  public static Map<String, String> passwords(List<Address.Login> logins, Path folder) {
    return REGISTRY.needed(logins, folder).stream()
        .collect(Collectors.toMap(name -> name, STORAGE::get));
  }

  /** Changes the registry, and tells whatever shows it. */
  static <T> T change(Function<Registry, T> change) {
    try {
      synchronized (REGISTRY) {
        return change.apply(REGISTRY);
      }
    } finally {
      FileChanges.announce(REGISTRY.file().path());
    }
  }

  /**
   * Runs the update on the UI thread whenever a file of connections changes, while the widget
   * lives.
   */
  static void onChange(Widget widget, Runnable update) {
    Runnable stop =
        FileChanges.listen(
            file -> {
              if (file.endsWith(ConnectionsFile.NAME)) {
                Tasks.update(widget, update);
              }
            });
    widget.addListener(SWT.Dispose, _ -> stop.run());
  }

  /** Says in a sentence which server answers. */
  static String test(Endpoint endpoint) {
    try (Browser browser = StoreCatalog.browse(endpoint)) {
      return "Connected to " + browser.test() + ".";
    }
  }
}
