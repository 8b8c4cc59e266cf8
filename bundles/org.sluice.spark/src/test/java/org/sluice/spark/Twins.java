package org.sluice.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Two sites with the same files, to run a job on one machine and on Spark. */
final class Twins {
  private final List<Site> sites;

  Twins(Path folder) throws IOException {
    sites = List.of(new Site(folder.resolve("here")), new Site(folder.resolve("spark")));
  }

  Twins file(String name, byte[] content) throws IOException {
    for (Site site : sites) {
      site.file(name, content);
    }
    return this;
  }

  Twins file(String name, String text) throws IOException {
    return file(name, text.getBytes(UTF_8));
  }

  Twins each(Consumer<Site> change) {
    sites.forEach(change);
    return this;
  }

  /** Asserts that the runs cannot be told apart, and returns what they did. */
  Site.Outcome agreeOn(String script, long pieceBytes) throws IOException {
    Site.Outcome here = sites.getFirst().runHere(script);
    Site.Outcome there = sites.getLast().runOn(LocalSpark.withPiecesOf(pieceBytes), script);
    assertThat(there.said()).as(script).isEqualTo(here.said());
    assertThat(there.files().keySet()).as(script).isEqualTo(here.files().keySet());
    here.files()
        .forEach(
            (name, content) ->
                assertThat(there.files().get(name))
                    .as("%s of%n%s", name, script)
                    .isEqualTo(content));
    return here;
  }

  /** The names in a folder that Spark has written. */
  List<String> partsOf(String folder) throws IOException {
    try (Stream<Path> parts = Files.list(sites.getLast().folder().resolve(folder))) {
      return parts.map(part -> part.getFileName().toString()).sorted().toList();
    }
  }

  /** Like {@link #agreeOn}, for a job that must succeed. */
  Site.Outcome succeedAlike(String script, long pieceBytes) throws IOException {
    Site.Outcome outcome = agreeOn(script, pieceBytes);
    assertThat(outcome.failed()).as("%s%n%s", script, outcome.said()).isFalse();
    return outcome;
  }
}
