package org.sluice.design.protect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.sluice.design.dataclass.ColumnScan;
import org.sluice.design.dataclass.DataClass;
import org.sluice.design.dataclass.Finding;
import org.sluice.design.dataclass.StandardClass;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.sql.schema.ColumnShape;
import org.sluice.stores.sql.schema.Content;
import org.sluice.stores.sql.schema.Vendor;

/** Takes a column's values, and says what they are. */
final class ColumnWatch {
  private static final int DATE_LENGTH = "2024-01-31".length();

  /**
   * What a column of numbers can be. Its name alone may suggest more, as that of an address's id
   * does.
   */
  private static final Set<StandardClass> NUMERIC =
      EnumSet.of(
          StandardClass.CARD,
          StandardClass.IP_ADDRESS,
          StandardClass.NATIONAL_ID,
          StandardClass.SECRET,
          StandardClass.PHONE,
          StandardClass.POSTAL_CODE,
          StandardClass.BIRTH_DATE);

  private final ColumnShape column;
  private final ColumnScan scan;

  /** Whether any value may be text, as in every column of SQLite. */
  private final boolean textual;

  private final Set<Form> forms = EnumSet.noneOf(Form.class);
  private byte[] buffer = Bytes.allocate(0);
  private int longest;
  private boolean capitals;
  private boolean smallLetters;

  private enum Form {
    NUMBER,
    DATE,
    JSON_OBJECT,
    JSON_ARRAY,
    XML,
    BINARY,
    TEXT
  }

  ColumnWatch(ColumnShape column, Vendor vendor, ColumnScan scan) {
    this.column = column;
    this.scan = scan;
    textual =
        column.content() == Content.TEXT
            || (vendor == Vendor.SQLITE && !Proposal.isReplacedWhole(column.content()));
  }

  /** Takes a value as the server's driver gives it. */
  void add(Object value) {
    ValueKind kind = column.type().kind();
    if (value instanceof byte[]
        && textual
        && kind != ValueKind.TEXT
        && kind != ValueKind.PADDED_TEXT
        && kind != ValueKind.OTHER) {
      forms.add(Form.BINARY);
      return;
    }
    byte[] text = value instanceof byte[] bytes ? bytes : value.toString().getBytes(UTF_8);
    if (text.length == 0) {
      return;
    }
    forms.add(value instanceof Number ? Form.NUMBER : form(text));
    longest = Math.max(longest, text.length);
    for (int i = 0;
        column.equality() == ColumnShape.Equality.CASELESS
            && !(capitals && smallLetters)
            && i < text.length;
        i++) {
      capitals |= Character.isUpperCase(text[i]);
      smallLetters |= Character.isLowerCase(text[i]);
    }
    buffer = Bytes.grow(buffer, text.length);
    System.arraycopy(text, 0, buffer, 0, text.length);
    scan.add(buffer, 0, text.length);
  }

  /** Whether a further value could still show the column to be personal. */
  boolean isOpen() {
    return textual && observation().finding().isEmpty();
  }

  Observation observation() {
    Optional<Finding> found = scan.finding();
    Content content = textual ? content(found.isPresent()) : column.content();
    return new Observation(
        content,
        found.filter(finding -> suits(finding.dataClass(), content)),
        longest,
        capitals && smallLetters,
        forms.equals(Set.of(Form.JSON_ARRAY)),
        Optional.empty());
  }

  private Content content(boolean personal) {
    if (forms.contains(Form.BINARY)) {
      return Content.BINARY;
    }
    if (forms.isEmpty()
        || (column.content() == Content.PLAIN && !(personal && forms.contains(Form.TEXT)))) {
      return column.content();
    }
    if (Set.of(Form.JSON_OBJECT, Form.JSON_ARRAY).containsAll(forms)) {
      return Content.JSON;
    }
    return switch (forms.size() == 1 ? forms.iterator().next() : Form.TEXT) {
      case NUMBER -> Content.NUMBER;
      case DATE -> Content.DATE;
      case XML -> Content.XML;
      case JSON_OBJECT, JSON_ARRAY, BINARY, TEXT -> personal ? Content.TEXT : column.content();
    };
  }

  private static boolean suits(DataClass found, Content content) {
    return !(found instanceof StandardClass standard)
        || switch (content) {
          case NUMBER -> NUMERIC.contains(standard);
          case DATE -> standard == StandardClass.BIRTH_DATE;
          case UUID -> standard == StandardClass.SECRET;
          case PLAIN -> false;
          case TEXT, NETWORK_ADDRESS, JSON, ARRAY, XML, BINARY, OPAQUE -> true;
        };
  }

  private static Form form(byte[] text) {
    if (text[0] != '{' && text[0] != '[' && text[0] != '<') {
      return isDate(text) ? Form.DATE : Form.TEXT;
    }
    String document = new String(text, ISO_8859_1).strip();
    if (document.matches("(?s)\\{\\s*+(\".*)?}")) {
      return Form.JSON_OBJECT;
    }
    if (document.matches("(?s)\\[\\s*+([-\"\\d{\\[].*)?]")) {
      return Form.JSON_ARRAY;
    }
    return document.startsWith("<") && document.endsWith(">") && document.contains("/")
        ? Form.XML
        : Form.TEXT;
  }

  /** An ISO date, with nothing after it but a time. */
  private static boolean isDate(byte[] text) {
    boolean fits = text.length >= DATE_LENGTH && text[4] == '-' && text[7] == '-';
    for (int i = 0; fits && i < text.length; i++) {
      fits = Bytes.isDigit(text[i]) || "-:. TZ+".indexOf(text[i]) >= 0;
    }
    return fits;
  }
}
