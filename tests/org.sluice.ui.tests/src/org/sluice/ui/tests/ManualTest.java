package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Workbench;

class ManualTest {
  private static final Pattern LINK = Pattern.compile("(?:href|src)=\"([^\"]*)\"");

  @RegisterExtension final Workbench workbench = new Workbench();

  @Test
  void helpOpensTheManualInTheBrowserAndItsLinksHold() throws Exception {
    Path opened = workbench.path("opened");
    setUpBrowser(opened);

    User.choose("Help", "Manual");

    Ui.await("the browser", () -> Files.exists(opened) && Files.size(opened) > 0);
    Path first = Path.of(Files.readString(opened).strip());
    assertTrue(Files.readString(first).contains("<table>"));
    try (Stream<Path> files = Files.walk(first.getParent())) {
      for (Path page : files.filter(file -> file.toString().endsWith(".html")).toList()) {
        assertEquals(List.of(), brokenLinks(page), page.toString());
      }
    }
  }

  private static List<String> brokenLinks(Path page) throws IOException {
    var broken = new ArrayList<String>();
    for (String link :
        LINK.matcher(Files.readString(page)).results().map(each -> each.group(1)).toList()) {
      URI target = page.toUri().resolve(link);
      if (target.getScheme().equals("file")
          && !exists(Path.of(target.getPath()), target.getFragment())) {
        broken.add(link);
      }
    }
    return broken;
  }

  private static boolean exists(Path file, String heading) throws IOException {
    return Files.exists(file)
        && (heading == null || Files.readString(file).contains("id=\"" + heading + "\""));
  }

  /** The desktop's program for web pages, which only notes what it is given. */
  private static void setUpBrowser(Path note) throws IOException {
    Path programs =
        Files.createDirectories(Path.of(System.getenv("XDG_DATA_HOME"), "applications"));
    Path script =
        Files.writeString(programs.resolve("browser.sh"), "echo \"$1\" > '" + note + "'\n");
    Files.writeString(
        programs.resolve("browser.desktop"),
        "[Desktop Entry]\nType=Application\nName=Browser\nMimeType=text/html;\nExec=sh \""
            + script
            + "\" %f\n");
    Files.writeString(
        programs.resolve("mimeapps.list"), "[Default Applications]\ntext/html=browser.desktop\n");
  }
}
