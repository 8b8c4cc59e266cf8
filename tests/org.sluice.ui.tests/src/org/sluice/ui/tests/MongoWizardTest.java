package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoDatabase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.bson.Document;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.servers.Database;
import org.sluice.servers.Server;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Rows;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Workbench;

/** From a new connection to a JSON file and a masked collection. */
class MongoWizardTest {
  private static final List<String> CHIEFS =
      List.of(
          "{president: 'Washington', party: 'None', state: 'VA', term: {start: 1789, end: 1797}}",
          "{president: 'Adams', party: 'Federalist', state: 'MA', term: {start: 1797, end: 1801}}");

  @RegisterExtension
  @Order(1)
  final Databases databases = new Databases();

  @RegisterExtension
  @Order(2)
  final Workbench workbench = new Workbench();

  @Test
  void sortsACollectionIntoTwoTargets() throws IOException {
    Database database = Server.MONGODB.newDatabase();
    try (MongoClient client = MongoClients.create(database.url())) {
      MongoDatabase history = client.getDatabase(database.name());
      CHIEFS.forEach(chief -> history.getCollection("chiefs").insertOne(Document.parse(chief)));

      addConnection(database);
      discoverTheCollection();
      designTheJob();
      JobPages.finishAndRun("chiefsout.scl");

      assertEquals(
          """
          [
          {"president":"Adams","party":"Federalist","state":"MA","term":{"start":1797,"end":1801}},
          {"president":"Washington","party":"None","state":"VA","term":{"start":1789,"end":1797}}
          ]
          """,
          workbench.read("chiefs.json"));
      List<Document> masked = history.getCollection("chiefsmask").find().into(new ArrayList<>());
      masked.forEach(chief -> chief.remove("_id"));
      assertEquals(
          List.of(
              Document.parse(CHIEFS.getLast().replace("Adams", "*****")),
              Document.parse(CHIEFS.getFirst().replace("Washington", "**********"))),
          masked);
    }
  }

  private static void addConnection(Database database) {
    User.choose("Sluice", "Add Connection...");
    User.fill("Name:", "History");
    User.fill("URL:", database.plainUrl());
    User.click("Save");
    Databases.awaitSaved("History");
  }

  private static void discoverTheCollection() {
    JobPages.start("Discover Metadata", "chiefs");
    Dialogs.next("Data Source Identification");
    JobPages.pickTable("History", "chiefs");
    Dialogs.next("Field Data Viewer and Editor");
    User.untick("Mark the fields that look personal");
    Rows.under("Field").tick("_ID", false);
    Dialogs.close("Finish");
    Editor.awaitActive("chiefs.ddf");
  }

  private static void designTheJob() {
    JobPages.start("New Sort Job", "chiefsout.scl");
    Dialogs.next("Data Sources");
    JobPages.addTable("Add Data Source...", "History", "chiefs");
    Rows.under("Field").await("_ID", "PRESIDENT", "PARTY", "STATE", "START", "END");
    User.click("Add Existing Metadata...");
    Rows.under("Path from the job").select("chiefs.ddf");
    Screenshot.take("mongo-metadata");
    Dialogs.close("OK");
    Rows.under("Field").await("PRESIDENT", "PARTY", "STATE", "START", "END");

    Dialogs.next("Sort");
    JobPages.addKey("PRESIDENT");
    Dialogs.next("Data Targets");
    JobPages.addFile("Add Data Target...", "chiefs.json");
    JobPages.addTable("Add Data Target...", "History", "chiefsmask");
    User.click("Target Field Layout...");
    Rows.under("Target field").chooseOn("PRESIDENT", "Apply Rule", "Create Rule...");
    Dialogs.await("New Field Rule");
    User.clickTreeRow("Masking");
    User.click("Next >");
    User.tick("Whole field");
    Dialogs.close("Finish");
    JobPages.awaitSample("MASK_PRESIDENT", "*****", "**********");
    Dialogs.close("OK");
    JobPages.awaitSample("MASK_PRESIDENT", "*****");
    Screenshot.take("mongo-targets");
    Dialogs.next("Script");
  }
}
