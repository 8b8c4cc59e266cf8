package org.sluice.stores.sheet.xlsx;

import java.util.HexFormat;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.sluice.engine.failure.JobFailure;

/** The text of cells, in which {@code _x000D_} stands for a character that XML would lose. */
final class CellText {
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
  private static final Pattern TO_ESCAPE =
      Pattern.compile("_(?=x\\p{XDigit}{4})|[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF]");

  private CellText() {}

  /** Reads from a text's start tag to its end tag: its runs joined, without phonetic guides. */
  static String read(XMLStreamReader xml, int longest, Supplier<JobFailure> tooLong)
      throws XMLStreamException {
    String first = "";
    StringBuilder runs = null;
    boolean phonetic = false;
    for (int open = 1; open > 0; ) {
      int event = xml.next();
      if (event == XMLStreamReader.END_ELEMENT) {
        open--;
      } else if (event == XMLStreamReader.START_ELEMENT
          && (phonetic || !xml.getLocalName().equals("t"))) {
        phonetic |= xml.getLocalName().equals("rPh");
        open++;
      } else if (event == XMLStreamReader.START_ELEMENT && first.isEmpty()) {
        first = xml.getElementText();
      } else if (event == XMLStreamReader.START_ELEMENT) {
        runs = (runs == null ? new StringBuilder(first) : runs).append(xml.getElementText());
        if (runs.length() > longest) {
          throw tooLong.get();
        }
      }
    }
    return unescape(runs == null ? first : runs.toString());
  }

  static String unescape(String text) {
    return text.contains("_x")
        ? ESCAPE
            .matcher(text)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        Character.toString((char) Integer.parseInt(found.group(1), 16))))
        : text;
  }

  static String escape(String text) {
    return TO_ESCAPE
        .matcher(text)
        .replaceAll(
            found ->
                "_x" + HexFormat.of().withUpperCase().toHexDigits(found.group().charAt(0)) + "_");
  }
}
