package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.sluice.ui.tests.RuleSteps.EXAMPLE;
import static org.sluice.ui.tests.RuleSteps.awaitExample;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.engine.secret.UserKey;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

/** The pages of New Field Rule, for no field in particular. */
class RuleKindsTest {
  private static final UserKey KEY = UserKey.of(System::getenv);

  @RegisterExtension final Workbench workbench = new Workbench();

  @AfterEach
  void deleteKey() throws IOException {
    Files.deleteIfExists(KEY.file());
  }

  @Test
  void hashesWithAKeyThatIsCreatedOnTheSpot() throws Exception {
    RuleSteps.beginNew("Hashing", "Tokens");
    Ui.awaitText("you have none yet", Widgets::words);
    Screenshot.take("rule-no-key");
    User.click("Create My Key");
    Dialogs.await("Your Key");
    Dialogs.close("OK");
    awaitExample("hmac_sha2(FIELD)", "\\p{XDigit}{64}");

    User.select("MD5");
    Dialogs.awaitMessage("Without a key");
    User.select("In an environment variable");
    Dialogs.awaitMessage("Name the variable");
    User.fill("Variable or file:", "TOKEN_KEY");
    Ui.awaitText("TOKEN_KEY, which is not set", Widgets::words);
    Dialogs.close("Finish");

    RuleSteps.RULES.awaitCell("Tokens", "In a script", "hash_md5(FIELD, \"env:TOKEN_KEY\")");
  }

  @Test
  void eachKindKeepsItsSettingsAndCancelLeavesNoFile() throws Exception {
    KEY.create();
    workbench.write("capitals.set", "Peru\tLima\n");
    RuleSteps.beginNew("Generalisation", "Try");
    User.fill("Ranges, one a line:", "[0,9]=\"small\" $ #\nlarge");
    EXAMPLE.await("\"small\" $ #", "large", "large", "large");
    Screenshot.take("rule-generalisation");

    switchTo("Encryption");
    awaitExample("enc_fp_aes256_alphanum(FIELD)", "(?!Marguerite)[A-Z][a-z]{9} [A-Z][a-z]{3}");
    Screenshot.take("rule-encryption");

    switchTo("Pseudonym");
    User.fill("Source:", "email");
    awaitExample("pseudonym(FIELD, \"email\")", ".+@example.*");
    Screenshot.take("rule-pseudonym");

    switchTo("Range");
    User.fill("From:", "101");
    Dialogs.awaitMessage("holds no");
    assertFalse(Dialogs.isEnabled("Finish"));
    User.fill("To:", "109");
    awaitExample("SET={[101,109]}", "10\\d");
    Screenshot.take("rule-range");

    switchTo("Set File");
    User.fill("Set file:", workbench.path("capitals.set").toString());
    User.fill("Search field:", "COUNTRY");
    User.fill("Try a value:", "Peru");
    awaitExample("SET=\"capitals.set\" [COUNTRY]", "Lima");
    Screenshot.take("rule-set-file");

    switchTo("Range");
    assertEquals("109", Ui.read(() -> Widgets.value("To:")));
    Dialogs.close("Cancel");
    assertFalse(Files.exists(workbench.path("library.rules")));
  }

  private static void switchTo(String kind) {
    Dialogs.back("Kind of Rule");
    RuleSteps.begin(kind, "Try");
  }
}
