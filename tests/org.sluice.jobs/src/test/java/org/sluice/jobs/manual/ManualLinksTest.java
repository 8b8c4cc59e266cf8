package org.sluice.jobs.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualLinksTest {
  private static final Pattern LOCAL_LINK = Pattern.compile("]\\(([^():\\s]+)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

  static Stream<Path> pages() throws IOException {
    return Stream.concat(
        Manual.pages().stream(), Stream.of(Manual.ROOT.resolve("examples/README.md")));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsToAFileAndItsHeading(Path page) throws IOException {
    for (String link : find(LOCAL_LINK, page).toList()) {
      String[] parts = link.split("#", 2);
      Path file = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);

      assertThat(file).as(link).exists();
      if (parts.length == 2) {
        assertThat(find(HEADING, file).map(ManualLinksTest::anchor)).as(link).contains(parts[1]);
      }
    }
  }

  @Test
  void theReadmeLeadsToEveryPage() throws IOException {
    List<Path> linked = find(LOCAL_LINK, Manual.README).map(Manual.ROOT::resolve).toList();

    assertThat(Manual.pages()).filteredOn(page -> !page.equals(Manual.README)).isSubsetOf(linked);
  }

  private static Stream<String> find(Pattern pattern, Path page) throws IOException {
    return pattern.matcher(Files.readString(page)).results().map(found -> found.group(1));
  }

  private static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
  }
}
