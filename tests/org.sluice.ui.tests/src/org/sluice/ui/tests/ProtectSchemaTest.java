package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.ui.tests.driver.Console;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Rows;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

/** Protect Schema, from a new connection to a finished copy. */
class ProtectSchemaTest {
  @RegisterExtension final Workbench workbench = new Workbench();
  @RegisterExtension final Databases databases = new Databases();

  @BeforeEach
  void makeShop() throws SQLException {
    new SqliteFile(workbench.path("shop.db"))
        .execute(
            "CREATE TABLE customers (email TEXT PRIMARY KEY, name TEXT, born DATE, land TEXT, nick TEXT)",
            "CREATE TABLE orders (id INTEGER PRIMARY KEY, who TEXT REFERENCES customers, qty INTEGER, label TEXT)",
            "CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT)",
            "CREATE TRIGGER watch AFTER DELETE ON orders BEGIN SELECT 1; END",
            """
            INSERT INTO customers VALUES ('ida@example.org', 'Ida Berg', '1980-02-03', 'NO', 'puffin'),
              ('bo@example.org', 'Maria Quispe', '1975-11-30', 'PE', 'llama')
            """,
            """
            INSERT INTO orders VALUES (1, 'ida@example.org', 5, 'gift'), (2, 'bo@example.org', 6, NULL),
              (3, 'ida@example.org', 7, 'ring +47 22 12 34 56 first')
            """,
            "INSERT INTO products VALUES (1, 'Lamp')");
  }

  @AfterEach
  void removeKey() throws IOException {
    Files.deleteIfExists(Databases.USER_FOLDER.resolve("key"));
  }

  @Test
  void fromAConnectionToAProtectedCopy() throws CoreException, IOException, SQLException {
    workbench.write("connections.json", "{\"Test\": {\"url\": \"jdbc:sqlite:test.db\"}}");
    User.choose("Sluice", "Protect Schema...");
    Dialogs.awaitPage("Connections");
    User.fill("Folder for the jobs:", workbench.project().getName());
    User.click("New Connection...");
    Dialogs.await("Add Connection");
    User.fill("Name:", "Shop");
    User.fill("URL:", "jdbc:sqlite:" + workbench.path("shop.db"));
    Dialogs.close("Save");
    Ui.awaitEqual("Shop", () -> Widgets.value("Copy from:"));
    User.fill("Copy to:", "Test");
    Dialogs.awaitMessage("Masking needs a key");
    User.click("Create a Key");
    Ui.awaitPresent("Next >", () -> Widgets.button("Next >").filter(Button::isEnabled));
    Screenshot.take("protect-connections");

    chooseSubset();
    changeRules();

    Dialogs.next("Review");
    Ui.awaitPresent("Finish", () -> Widgets.button("Finish").filter(Button::isEnabled));
    Ui.awaitText("watch", ProtectSchemaTest::report);
    Screenshot.take("protect-review");
    User.click("Finish");
    Dialogs.await("Make the Copy");
    Screenshot.take("protect-run");
    Dialogs.close("Run");
    Console.awaitTitle("done");

    var copy = new SqliteFile(workbench.path("test.db"));
    assertEquals(
        List.of("1", "3"),
        copy.query("SELECT id FROM orders JOIN customers ON who = email ORDER BY id"));
    assertEquals(List.of("p*****"), copy.query("SELECT nick FROM customers"));
    assertEquals(List.of("Lamp"), copy.query("SELECT name FROM products"));
    String bytes = Files.readString(copy.path(), StandardCharsets.ISO_8859_1);
    Stream.of("ida@example.org", "Ida Berg", "1980-02-03", "22 12 34 56")
        .forEach(personal -> assertFalse(bytes.contains(personal), personal));
  }

  @Test
  void aFailureIsExplainedAndCancelLeavesNothing() throws CoreException {
    workbench.write("connections.json", "{\"Shop\": {\"url\": \"jdbc:sqlite:shop.db\"}}");
    User.choose("Sluice", "Protect Schema...");
    Dialogs.awaitPage("Connections");
    User.fill("Copy from:", "Shop");
    User.fill("Copy to:", "Nowhere");
    Dialogs.awaitMessage("There is no connection Nowhere");
    User.fill("Copy to:", "Shop");
    User.click("Create a Key");
    Dialogs.next("Subset");
    Dialogs.awaitMessage("source");
    assertFalse(Dialogs.isEnabled("Next >"));
    Dialogs.close("Cancel");
    assertTrue(Files.notExists(workbench.path("protect")));
  }

  private static void chooseSubset() {
    Dialogs.next("Subset");
    Rows tables = Rows.under("The copy has");
    tables.await("All rows", "All rows", "All rows");
    Rows.under("Table").select("customers");
    User.fill("Condition:", "country = 'NO'");
    Dialogs.awaitMessage("no such column");
    User.fill("Condition:", "land = 'NO'");
    tables.await("Some rows", "Some rows", "All rows");
    Ui.awaitPresent("Next >", () -> Widgets.button("Next >").filter(Button::isEnabled));
    Screenshot.take("protect-subset");
  }

  private static void changeRules() {
    Dialogs.next("Rules");
    Rows columns = Rows.under("Column");
    Rows.under("Table").select("orders");
    columns.awaitCell("who", "In the copy", "Masked like customers.email");
    columns.awaitCell("label", "Found", "holds PHONE");
    Rows.under("Table").select("customers");
    columns.select("name");
    User.fill("Rule:", "Copied, whatever it holds");
    Dialogs.awaitMessage("customers.name stays in the clear");
    User.fill("Rule:", "An invented full name");
    columns.select("nick");
    User.fill("Rule:", "An expression of your own");
    User.fill("Expression:", "masc(value)");
    Dialogs.awaitMessage("masc");
    User.fill("Expression:", "mask(value, \"*\", \"KEEP_FIRST\", 1)");
    Rows.under("nick").await("p*****", "l****");
    Screenshot.take("protect-rules");
  }

  private static String report() {
    return Widgets.reachable(StyledText.class).map(StyledText::getText).findFirst().orElse("");
  }
}
