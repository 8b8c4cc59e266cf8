package org.sluice.engine.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Locale;
import java.util.stream.Stream;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;

/** Keeps values text in an HTML target. */
final class Html {
  private Html() {}

  static boolean isTarget(String path) {
    String name = path.toLowerCase(Locale.ROOT);
    return Stream.of(".html", ".htm", ".html.gz", ".htm.gz").anyMatch(name::endsWith);
  }

  static Node<Texts> escaped(Binder binder, Node<Texts> node) {
    Texts values = node.values();
    return binder
        .frame()
        .rewrite(
            node,
            binder.subject(),
            row -> hasMarkup(values, row),
            (row, out) -> escape(values, row, out));
  }

  private static boolean hasMarkup(Texts values, int row) {
    int end = values.end(row);
    return Bytes.findEither(values.data(), values.start(row), end, (byte) '&', (byte) '"') < end
        || Bytes.findEither(values.data(), values.start(row), end, (byte) '<', (byte) '>') < end;
  }

  /** Latin-1 carries each byte through as it is. */
  private static void escape(Texts values, int row, Texts out) {
    String bytes = new String(values.bytes(row), ISO_8859_1);
    String escaped =
        bytes
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;");
    out.put(row, escaped.getBytes(ISO_8859_1));
  }
}
