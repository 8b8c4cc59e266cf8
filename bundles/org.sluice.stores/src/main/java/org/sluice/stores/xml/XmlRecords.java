package org.sluice.stores.xml;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluice.stores.file.Places;
import org.sluice.stores.xml.XmlCursor.Token;

/** Gathers the records of a document, one after another. */
final class XmlRecords {
  private final XmlCursor cursor;
  private final int longest;
  private final boolean[] everFound;
  private final Deque<Group> waiting = new ArrayDeque<>();

  private final Branch unused = new Branch("");
  private final Places places = new Places();
  private Group open;
  private long waitingBytes;
  private boolean ended;
  private boolean any;
  private boolean keepsMarkup;
  private long strangers;
  private String firstStranger = "";

  XmlRecords(XmlCursor cursor, Branch document, int columns, int longest) {
    this.cursor = cursor;
    this.longest = longest;
    this.everFound = new boolean[columns];
    this.open = new Group(document, null, 1, columns);
    open.close();
    document.enter();
  }

  void keepMarkup() {
    keepsMarkup = true;
  }

  /** Null at the end. A record waits for the values that follow it in the elements around it. */
  @Nullable Group next() {
    while (!ended && (waiting.isEmpty() || !waiting.getFirst().isComplete())) {
      switch (cursor.next()) {
        case START -> start();
        case END -> end();
        case END_OF_DOCUMENT -> ended = true;
        case TEXT -> {}
      }
    }
    Group record = waiting.poll();
    waitingBytes -= record == null ? 0 : record.size();
    return record;
  }

  boolean hasAny() {
    return any;
  }

  boolean hasEnded() {
    return ended;
  }

  boolean hasFound(int column) {
    return everFound[column];
  }

  /** How many elements beside the records were passed over. */
  long strangers() {
    return strangers;
  }

  String firstStranger() {
    return firstStranger;
  }

  private void start() {
    Branch branch = open.branch().element(cursor.name());
    if (branch == null) {
      if (open.branch().ownedColumns() == 0 && strangers++ == 0) {
        firstStranger = cursor.name();
      }
      cursor.skipElement();
      return;
    }
    switch (branch.role()) {
      case CONTENT -> readElement(branch, open, false);
      case RECORD -> readRecord(branch);
      case AROUND_RECORDS -> {
        open = new Group(branch, open, cursor.line(), everFound.length);
        branch.enter();
        readAttributes(branch, open);
        open.awaitAtMost(branch.columnsInContent());
      }
    }
  }

  private void end() {
    open.close();
    if (open.isUnclaimed()) {
      add(open, "<" + cursor.name() + "/>");
    }
    open = open.around();
  }

  private void readRecord(Branch branch) {
    var record = new Group(branch, open, cursor.line(), everFound.length);
    if (keepsMarkup) {
      cursor.startCopy();
    }
    readElement(branch, record, false);
    record.close();
    add(record, keepsMarkup ? cursor.endCopy() : "");
  }

  private void add(Group record, String markup) {
    record.becomeRecord(places.next(record.line()), markup);
    waitingBytes += record.size();
    if (waitingBytes > longest && !waiting.isEmpty()) {
      throw cursor.tooLong(
          "; the records from line "
              + waiting.getFirst().line()
              + " on wait for a field outside them, which has not come");
    }
    waiting.add(record);
    any = true;
  }

  /**
   * Reads from a start tag to its end tag, and returns all the text between if that is asked for.
   */
  private String readElement(Branch branch, Group group, boolean wantsText) {
    branch.enter();
    Marks marks = cursor.attributeCount() == 0 ? Marks.NONE : readAttributes(branch, group);
    if (branch.columns().length == 0 && !wantsText) {
      readChildren(branch, group);
      return "";
    }
    String text = readText(branch, group);
    put(
        branch,
        group,
        switch (marks) {
          case NIL -> null;
          case KEEP_SPACE -> text;
          case NONE -> Indentation.surrounds(text) ? text.trim() : text;
        });
    return text;
  }

  private void readChildren(Branch parent, Group group) {
    for (Token token = cursor.next(); token != Token.END; token = cursor.next()) {
      if (token == Token.START) {
        Branch child = parent.element(cursor.name());
        if (child == null) {
          cursor.skipElement();
        } else {
          readElement(child, group, false);
        }
      }
    }
  }

  private String readText(Branch branch, Group group) {
    String text = "";
    while (true) {
      Token token = cursor.next();
      if (token == Token.END) {
        return text;
      }
      if (token == Token.START || !text.isEmpty()) {
        return readMixed(text, token, branch, group);
      }
      text = cursor.text();
    }
  }

  /** Reads the rest of a text that comes in pieces, or has elements in it. */
  private String readMixed(String start, Token next, Branch branch, Group group) {
    var text = new StringBuilder(start);
    boolean hasElements = false;
    boolean hasOwnText = !start.isBlank();
    for (Token token = next; token != Token.END; token = cursor.next()) {
      String piece =
          token == Token.TEXT
              ? cursor.text()
              : readElement(requireNonNullElse(branch.element(cursor.name()), unused), group, true);
      hasElements |= token == Token.START;
      hasOwnText |= token == Token.TEXT && !piece.isBlank();
      if (text.length() + piece.length() > longest) {
        throw cursor.tooLong("");
      }
      text.append(piece);
    }
    if (hasElements && !hasOwnText) {
      for (int column : branch.columns()) {
        group.fault(
            column, "<" + branch.name() + "> holds elements, not a value; name one with XDEF");
      }
    }
    return text.toString();
  }

  private Marks readAttributes(Branch branch, Group group) {
    Marks marks = Marks.NONE;
    for (int i = 0; i < cursor.attributeCount(); i++) {
      String name = cursor.attributeName(i);
      Branch attribute = branch.attribute(name);
      if (attribute != null) {
        put(attribute, group, cursor.attributeValue(i));
      } else if (name.endsWith(":nil")
          && Set.of("true", "1").contains(cursor.attributeValue(i).trim())) {
        marks = Marks.NIL;
      } else if (marks == Marks.NONE
          && name.equals("xml:space")
          && cursor.attributeValue(i).equals("preserve")) {
        marks = Marks.KEEP_SPACE;
      }
    }
    return marks;
  }

  private void put(Branch branch, Group group, @Nullable String value) {
    for (int column : branch.columns()) {
      everFound[column] = true;
      if (!group.put(column, value)) {
        String name = branch.name();
        group.fault(
            column,
            "there is more than one "
                + name
                + "; in XDEF, "
                + name
                + "[1] is the first, and [*] after an element makes each a record");
      }
    }
    if (group.size() > longest) {
      throw cursor.tooLong("");
    }
  }

  /** What an element's attributes say of its text. */
  private enum Marks {
    NONE,
    NIL,
    KEEP_SPACE
  }
}
