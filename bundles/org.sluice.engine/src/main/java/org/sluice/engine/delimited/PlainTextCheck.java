package org.sluice.engine.delimited;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.ValueType;

/**
 * Looks for signs that delimited text, which is read by position and as it stands, is not laid out
 * as its script says: a line of headings in another place or order, or quotes around every value.
 */
public final class PlainTextCheck {
  private final String file;
  private final List<Source.Delimited> fields;
  private final long skip;
  private final Consumer<String> notes;

  public PlainTextCheck(
      String file, List<Source.Delimited> fields, long skip, Consumer<String> notes) {
    this.file = file;
    this.fields = fields;
    this.skip = skip;
    this.notes = notes;
  }

  /** Looks at a file's first lines, which are whole. */
  public void check(byte[] head, int limit, Dialect dialect) {
    List<HeadLines.Line> records =
        new HeadLines(head, limit, dialect).records(0, dialect.separator());
    var headings =
        new Headings(
            fields.stream()
                .map(
                    field ->
                        new HeaderRules.Column(field.heading(), field.position(), ValueType.TEXT))
                .toList());
    for (int i = 0; i < records.size() && fields.size() > 1; i++) {
      int[] found = headings.find(records.get(i).cells());
      if (Arrays.stream(found).noneMatch(cell -> cell == Headings.ABSENT)) {
        checkHeadings(records.get(i).index() + 1, i < skip, found);
        break;
      }
      if (i < skip) {
        checkSomeHeadings(records.get(i).index() + 1, found);
      }
    }
    if (skip == 0 && !records.isEmpty() && records.getFirst().cells().equals(List.of("sep=", ""))) {
      notes.accept(
          file
              + ":1: this line names the separator, but is read as data; to drop it, state /INSKIP=1");
    }
    if (!dialect.isFramed() && !records.isEmpty() && isQuoted(records.getLast())) {
      notes.accept(
          file
              + ": the values stand in quotes, which are read as part of them; to drop them, state FRAME='\"'");
    }
  }

  private void checkHeadings(int line, boolean skipped, int[] found) {
    String place = file + ":" + line + ": ";
    boolean inOrder =
        IntStream.range(0, found.length).allMatch(i -> found[i] == fields.get(i).position() - 1);
    if (skipped && !inOrder) {
      throw new JobFailure(
          place
              + "the headings are not at the fields' positions; state /PROCESS=CSV to take the columns by name, or /HEADER="
              + line
              + " to keep the positions");
    }
    if (!skipped && skip > 0 && inOrder) {
      throw new JobFailure(
          place
              + "this line holds the headings, but /INSKIP="
              + skip
              + " stops above it; state /HEADER="
              + line
              + ", or /HEADER=NONE if it is data");
    }
    if (!skipped && inOrder) {
      notes.accept(
          place
              + "this line is read as data, though it looks like headings; to drop it, state /HEADER="
              + line);
    }
  }

  /**
   * A column that has gone moves those after it. Names alone cannot prove that, so the job goes on.
   */
  private void checkSomeHeadings(int line, int[] found) {
    List<Integer> named =
        IntStream.range(0, found.length).filter(i -> found[i] != Headings.ABSENT).boxed().toList();
    if (2 * named.size() > found.length) {
      named.stream()
          .filter(i -> found[i] != fields.get(i).position() - 1)
          .findFirst()
          .ifPresent(
              i ->
                  notes.accept(
                      file
                          + ":"
                          + line
                          + ": the heading "
                          + fields.get(i).heading()
                          + " is at position "
                          + (found[i] + 1)
                          + ", but its field is read from position "
                          + fields.get(i).position()));
    }
  }

  private static boolean isQuoted(HeadLines.Line line) {
    return line.cells().stream()
        .allMatch(
            cell ->
                cell.isEmpty()
                    || (cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"")));
  }
}
