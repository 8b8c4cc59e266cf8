package org.sluice.ui.help;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Makes web pages of the README and the docs, which are written in Markdown. */
final class ManualPages {
  private static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.create(), HeadingAnchorExtension.create());

  private final Path home;
  private final Path folder;

  ManualPages(Path home, Path folder) {
    this.home = home;
    this.folder = folder;
  }

  /** Writes them all, and returns the first. */
  Path write() throws IOException {
    try (Stream<Path> docs = Files.walk(home.resolve("docs"), FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : docs.filter(Files::isRegularFile).toList()) {
        write(file);
      }
    }
    return write(home.resolve("README.md"));
  }

  private Path write(Path source) throws IOException {
    Path page = pageOf(source);
    Files.createDirectories(page.resolveSibling(""));
    return source.toString().endsWith(".md")
        ? Files.writeString(page, html(source))
        : Files.write(page, Files.readAllBytes(source));
  }

  private Path pageOf(Path source) {
    return folder.resolve(home.relativize(source).toString().replaceFirst("\\.md$", ".html"));
  }

  private String html(Path source) throws IOException {
    Node text = Parser.builder().extensions(EXTENSIONS).build().parse(Files.readString(source));
    HtmlRenderer renderer =
        HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .escapeHtml(true)
            .attributeProviderFactory(
                _ ->
                    (_, _, attributes) ->
                        attributes.computeIfPresent("href", (_, link) -> follow(source, link)))
            .build();
    return """
      <!DOCTYPE html>
      <html lang="en">
      <meta charset="utf-8">
      <title>Sluice manual</title>
      <style>
        :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
        body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
        table { border-collapse: collapse; margin: 1rem 0 }
        th, td { border: 1px solid #8886; padding: .3rem .6rem; text-align: left; vertical-align: top }
        pre { background: #8882; padding: .8rem; overflow-x: auto }
        img { max-width: 100%% }
      </style>
      <nav><a href="%s">Contents</a></nav>
      %s</html>
      """
        .formatted(pageOf(home.resolve("README.md")).toUri() + "#manual", renderer.render(text));
  }

  /** A link leads to another page, to the web, or to a file of the installation. */
  private String follow(Path source, String link) {
    if (link.startsWith("#") || link.contains(":")) {
      return link;
    }
    String path = link.replaceFirst("#.*", "");
    Path file = source.resolveSibling(path).normalize();
    boolean isPage =
        file.startsWith(home.resolve("docs")) || file.equals(home.resolve("README.md"));
    return (isPage ? pageOf(file) : file).toUri() + link.substring(path.length());
  }
}
