package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.bson.Document;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.engine.secret.UserKey;
import org.sluice.servers.Database;
import org.sluice.servers.Server;
import org.sluice.ui.tests.driver.Console;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.PreviewTab;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

class ConnectionsTest {
  private static final String JOB =
      """
      /INFILE="people;DSN=Shop;"
        /FIELD=(name)
      /REPORT
      /OUTFILE=names.txt
        /FIELD=(WHO=toupper(name))
      """;

  @RegisterExtension
  @Order(1)
  final Databases databases = new Databases();

  @RegisterExtension
  @Order(2)
  final Workbench workbench = new Workbench();

  @Test
  void addsTestsAndBrowsesADatabase() throws IOException {
    Database database =
        Databases.people(Server.POSTGRESQL)
            .execute(
                "CREATE SCHEMA archive",
                "INSERT INTO people SELECT n, 'No. ' || n FROM generate_series(3, 102) n");
    User.choose("Help", "Welcome");
    User.click("Add a connection");
    Databases.fill("Shop", database, "Mistyped1");
    User.click("Test");
    Ui.awaitText("password authentication failed", Widgets::words);
    User.fill("Password:", Database.PASSWORD);
    User.click("Test");
    Ui.awaitText("Connected to PostgreSQL", Widgets::words);
    databases.saveUnderNewMasterPassword("Shop");

    User.expand("Shop");
    User.expand("public");
    User.expand("people");
    Ui.awaitText("id : int", () -> String.join("\n", Widgets.treeRows()));
    User.openTreeRow("people");
    Ui.awaitEqual(List.of("Ada", "Bo"), () -> Widgets.column("name").stream().limit(2).toList());
    User.click("Next");
    Ui.awaitEqual(List.of("No. 101", "No. 102"), () -> Widgets.column("name"));
    Ui.awaitText("Rows 101 to 102 of 102", Widgets::words);

    Path storage = Databases.USER_FOLDER.resolve("secure-storage");
    assertEquals(
        "rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(storage)));
    assertTrue(Files.readString(storage).contains("SLUICE_PASSWORD_SHOP"));
    for (Path file : List.of(storage, storage.resolveSibling("connections.json"))) {
      assertFalse(Files.readString(file).contains(Database.PASSWORD), file.toString());
    }
  }

  @Test
  void browsesAndPreviewsACollection() throws CoreException {
    Database database = Server.MONGODB.newDatabase();
    try (MongoClient client = MongoClients.create(database.url())) {
      client
          .getDatabase(database.name())
          .getCollection("people")
          .insertOne(Document.parse("{name: 'Ada', home: {town: 'Leeds'}}"));
    }
    User.openTreeRow("Add a connection...");
    User.fill("Name:", "Shop");
    User.fill("URL:", database.plainUrl());
    User.click("Test");
    Ui.awaitText("Connected to MongoDB", Widgets::words);
    User.click("Save");
    Databases.awaitSaved("Shop");

    User.expand("Shop");
    User.openTreeRow("people");
    Ui.awaitEqual(List.of("Leeds"), () -> Widgets.column("home.town"));

    Editor.open(workbench.write("job.scl", JOB.replaceFirst("\n", " /PROCESS=MONGODB\n")));
    PreviewTab.awaitColumn("WHO", "ADA");
  }

  @Test
  void aRunAndAPreviewGetTheirPasswordFromSecureStorage() throws Exception {
    databases.add("Shop", Databases.people(Server.MARIADB));
    Databases.openPreferences();
    User.click("Lock Secure Storage");
    User.click("Cancel");
    User.choose("Window", "Show View", "Preview");
    Editor.open(workbench.write("job.scl", JOB));
    Ui.awaitText("needs a password from secure storage", Widgets::words);

    User.choose("Run", "Run");
    User.fill("Master password:", "a wrong guess");
    User.click("Unlock");
    Ui.awaitText("That was not the master password", Widgets::words);
    User.fill("Master password:", Databases.MASTER_PASSWORD);
    User.click("Unlock");
    Console.awaitTitle("done");
    assertEquals("ADA\nBO\n", workbench.read("names.txt"));

    Workbench.forgetRuns();
    PreviewTab.awaitColumn("WHO", "ADA", "BO");
    User.clickCell("WHO", 1);
    Ui.await("its origin", () -> Widgets.column("Why this value?").contains("people, record 2"));
  }

  @Test
  void aQueryIsPreviewedOnRequestAndNamesAreCompleted() throws CoreException {
    databases.add("Shop", Databases.people(Server.POSTGRESQL));
    User.choose("Window", "Show View", "Preview");
    String query = " /QUERY=\"SELECT name FROM people WHERE id = 2\"\n";
    Editor editor =
        Editor.open(
            workbench.write(
                "job.scl", JOB.replace("\"people;", "\"peo;").replaceFirst("\n", query)));
    Ui.awaitText("No preview. A preview runs a /QUERY only when you ask", Widgets::words);
    User.click("Run the Query");
    PreviewTab.awaitColumn("WHO", "BO");

    editor.placeCaretAfter("\"peo");
    User.press("M1+SPACE");
    User.pick("people");
    Ui.awaitText("\"people;DSN=Shop;\"", editor::text);
    Ui.awaitText("Out of date. A preview runs a /QUERY only when you ask", Widgets::words);
  }

  @Test
  void preferencesEditTheSameConnectionsAndAFailureIsASentence() {
    Databases.openPreferences();
    User.click("Add...");
    User.fill("Name:", "Notes");
    User.fill("URL:", "jdbc:sqlite:" + workbench.path("missing.db"));
    User.click("Save");
    Databases.awaitSaved("Notes");
    User.clickTableRow("URL", 0);
    User.click("Edit...");
    User.fill("Name:", "Letters");
    User.click("Save");
    Ui.await("the new name", () -> Widgets.column("Name").equals(List.of("Letters")));
    User.click("Cancel");

    User.expand("Letters");
    Ui.awaitText("missing.db", Widgets::words);
    assertFalse(Files.exists(workbench.path("missing.db")));
    User.chooseOnTreeRow("Letters", "Remove");
    User.click("Remove");
    Ui.await("no connection", () -> Widgets.treeRows().contains("Add a connection..."));
  }

  @Test
  void preferencesCreateAKey() throws IOException {
    User.choose("Window", "Preferences...");
    User.clickTreeRow("Encryption Key");
    Ui.awaitText("You have no key yet.", Widgets::words);
    User.click("Create");

    Ui.awaitText("Back it up now.", Widgets::words);
    UserKey key = UserKey.of(System::getenv);
    Ui.awaitText(key.fingerprint(), Widgets::words);
    Files.delete(key.file());
    User.click("Cancel");
  }
}
