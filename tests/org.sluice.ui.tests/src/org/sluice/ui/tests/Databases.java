package org.sluice.ui.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.sluice.servers.Database;
import org.sluice.servers.Server;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;

/** Adds connections as a user does, and takes them away after each test. */
final class Databases implements AfterEachCallback {
  static final String MASTER_PASSWORD = "open sesame";
  static final Path USER_FOLDER = Path.of(System.getenv("XDG_CONFIG_HOME"), "sluice");

  private boolean storageUsed;

  /** A database with the table {@code people}. */
  static Database people(Server server) {
    return server
        .newDatabase()
        .execute(
            "CREATE TABLE people (id INT PRIMARY KEY, name VARCHAR(20))",
            "INSERT INTO people VALUES (1, 'Ada'), (2, 'Bo')");
  }

  /** Adds a connection whose password goes to a new secure storage. */
  void add(String name, Database database) {
    User.choose("Sluice", "Add Connection...");
    fill(name, database, Database.PASSWORD);
    saveUnderNewMasterPassword(name);
  }

  static void fill(String name, Database database, String password) {
    User.fill("Name:", name);
    User.fill("URL:", database.plainUrl());
    User.fill("User:", Database.USER);
    User.fill("Password:", password);
  }

  void saveUnderNewMasterPassword(String name) {
    storageUsed = true;
    User.click("Save");
    User.fill("Master password:", MASTER_PASSWORD);
    User.fill("Repeat it:", MASTER_PASSWORD);
    User.click("Create");
    awaitSaved(name);
  }

  static void awaitSaved(String name) {
    Ui.await("the dialog to close", () -> Widgets.dialog("Add Connection").isEmpty());
    Ui.await(name, () -> Widgets.treeRows().contains(name));
  }

  static void openPreferences() {
    User.choose("Window", "Preferences...");
    Ui.awaitPresent("the preferences", () -> Widgets.dialog("Preferences"));
    User.clickTreeRow("Connections");
  }

  @Override
  public void afterEach(ExtensionContext test) throws IOException {
    Files.deleteIfExists(USER_FOLDER.resolve("connections.json"));
    if (storageUsed) {
      openPreferences();
      User.click("Reset Secure Storage...");
      User.click("Reset");
      Ui.await(
          "the storage to be reset",
          () -> !Files.readString(USER_FOLDER.resolve("secure-storage")).contains("proof"));
      User.click("Cancel");
    }
    User.clickTool("Refresh");
    Ui.await("no connection", () -> Widgets.treeRows().contains("Add a connection..."));
  }
}
