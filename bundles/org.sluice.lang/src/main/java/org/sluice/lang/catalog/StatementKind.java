package org.sluice.lang.catalog;

import static org.sluice.lang.catalog.Placing.ANYWHERE;
import static org.sluice.lang.catalog.Placing.IN_ACTION;
import static org.sluice.lang.catalog.Placing.IN_INPUT;
import static org.sluice.lang.catalog.Placing.IN_INPUT_OR_OUTPUT;
import static org.sluice.lang.catalog.Placing.IN_LAYOUT;
import static org.sluice.lang.catalog.Placing.IN_OUTPUT;
import static org.sluice.lang.catalog.Placing.IN_RECORD_OR_OUTPUT;
import static org.sluice.lang.catalog.Placing.OPENS_ACTION;
import static org.sluice.lang.catalog.Placing.OPENS_INPUT;
import static org.sluice.lang.catalog.Placing.OPENS_OUTPUT;
import static org.sluice.lang.catalog.Placing.OPENS_RECORD;
import static org.sluice.lang.catalog.Shape.AGGREGATE;
import static org.sluice.lang.catalog.Shape.EXPRESSIONS;
import static org.sluice.lang.catalog.Shape.FILTER;
import static org.sluice.lang.catalog.Shape.FLAG;
import static org.sluice.lang.catalog.Shape.LIST;
import static org.sluice.lang.catalog.Shape.PATH;
import static org.sluice.lang.catalog.Shape.PATHS;
import static org.sluice.lang.catalog.Shape.VALUE;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The statements, in the order in which completion offers them. */
public enum StatementKind implements Entry {
  FIELD(LIST, IN_LAYOUT, "Names a value of the record, and says where and how it is stored."),
  KEY(LIST, IN_ACTION, "Orders the records by a field; later keys break ties."),
  INFILE(PATHS, OPENS_INPUT, "Starts an input: the files to read, or stdin.", "INFILES"),
  INREC(FLAG, OPENS_RECORD, "Builds one common record; only its fields are seen after it."),
  SORT(FLAG, OPENS_ACTION, "Sorts by the keys that follow, or else by whole records."),
  REPORT(FLAG, OPENS_ACTION, "Keeps the records in the order of the input."),
  MERGE(FLAG, OPENS_ACTION, "Merges inputs that are each in key order."),
  CHECK(FLAG, OPENS_ACTION, "Verifies that the input is in key order."),
  JOIN(Shape.JOIN, OPENS_ACTION, "Pairs the records of two inputs by their keys."),
  OUTFILE(PATH, OPENS_OUTPUT, "Starts an output: the file to write, or stdout."),
  INCLUDE(FILTER, IN_LAYOUT, "Keeps the records that meet a condition."),
  OMIT(FILTER, IN_LAYOUT, "Drops the records that meet a condition."),
  CONDITION(LIST, ANYWHERE, "Names a test, which is evaluated wherever the name is used."),
  SPECIFICATION(PATH, ANYWHERE, "Includes the statements of another file here.", "SPEC"),
  PROCESS(VALUE, IN_INPUT_OR_OUTPUT, "The format of this section's records."),
  FIELD_PREDICATE(LIST, IN_LAYOUT, "Default attributes for the fields that follow."),
  DATA(EXPRESSIONS, IN_RECORD_OR_OUTPUT, "Writes a literal between fields."),

  ALIAS(VALUE, IN_INPUT, "The name that qualifies this input's fields."),
  INSKIP(VALUE, IN_INPUT, "Drops this many records at the start of each file."),
  INSKIP_LAST(VALUE, IN_INPUT, "Drops this many records at the end of each file."),
  HEADER(VALUE, IN_INPUT, "The line that holds the headings, or NONE."),
  INCOLLECT(VALUE, IN_INPUT, "Stops reading once this many records have passed the filters."),
  QUERY(VALUE, IN_INPUT, "Reads the result of an SQL query instead of the table."),
  LENGTH(VALUE, IN_INPUT_OR_OUTPUT, "Records of exactly this many bytes; 0 means lines."),
  CHARSET(VALUE, IN_INPUT_OR_OUTPUT, "The encoding of the file; UTF-8 unless stated."),
  DECIMAL_POINT(VALUE, IN_INPUT_OR_OUTPUT, "\",\" for numbers with a decimal comma."),
  NULL_STR(VALUE, IN_INPUT_OR_OUTPUT, "The text that stands for NULL."),
  REJECT(PATH, IN_INPUT_OR_OUTPUT, "Sends bad records to a file instead of stopping the job."),
  MAXREJECT(VALUE, IN_INPUT_OR_OUTPUT, "How many bad records are allowed: a count, or n%."),

  STABLE(FLAG, IN_ACTION, "Changes nothing, as every sort keeps ties in their order."),
  NODUPLICATES(FLAG, IN_ACTION, "Keeps the first record of each key."),
  DUPLICATESONLY(FLAG, IN_ACTION, "Keeps just the records whose key repeats."),

  HEADREC(EXPRESSIONS, IN_OUTPUT, "Text to write once, before the records."),
  FOOTREC(EXPRESSIONS, IN_OUTPUT, "Text to write once, after the records."),
  OUTSKIP(VALUE, IN_OUTPUT, "Leaves out this many records at the start."),
  OUTCOLLECT(VALUE, IN_OUTPUT, "Writes this many records at most."),
  APPEND(FLAG, IN_OUTPUT, "Adds to the target instead of replacing it."),
  CREATE(FLAG, IN_OUTPUT, "Replaces the target, which is what happens to a file anyway."),
  UPDATE(LIST, IN_OUTPUT, "Changes the rows that match on these fields."),
  DELETE(LIST, IN_OUTPUT, "Removes the rows that match on these fields."),
  SUM(AGGREGATE, IN_OUTPUT, "The total of a value."),
  AVERAGE(AGGREGATE, IN_OUTPUT, "The mean of a value.", "AVG"),
  MINIMUM(AGGREGATE, IN_OUTPUT, "The least of a value.", "MIN"),
  MAXIMUM(AGGREGATE, IN_OUTPUT, "The greatest of a value.", "MAX"),
  COUNT(AGGREGATE, IN_OUTPUT, "The number of records."),

  SEED(PATH, ANYWHERE, "Makes random results the same on every run."),
  KEY_CHECK(VALUE, ANYWHERE, "Stops the job unless its key has this fingerprint."),
  STATISTICS(PATH, ANYWHERE, "Writes the counts and times of the run to a file."),
  AUDIT(PATH, ANYWHERE, "Adds a line of JSON about each run to a file."),
  MONITOR(VALUE, ANYWHERE, "Above 0, reports each phase of the run as it starts."),
  WARNINGSOFF(FLAG, ANYWHERE, "Runs the job without printing warnings."),
  FILE(PATH, ANYWHERE, "Labels a fragment; it has no effect.");

  public static final Vocabulary<StatementKind> ALL = new Vocabulary<>(List.of(values()));

  private final Shape shape;
  private final Placing placing;
  private final String help;
  private final @Nullable String otherName;

  StatementKind(Shape shape, Placing placing, String help) {
    this(shape, placing, help, null);
  }

  StatementKind(Shape shape, Placing placing, String help, @Nullable String otherName) {
    this.shape = shape;
    this.placing = placing;
    this.help = help;
    this.otherName = otherName;
  }

  public Shape shape() {
    return shape;
  }

  public Placing placing() {
    return placing;
  }

  public boolean opensSection() {
    return placing.opens() != null;
  }

  /** Whether the first item is what the statement is about, and only the others are attributes. */
  public boolean hasSubject() {
    return this == FIELD || this == KEY || this == CONDITION;
  }

  /** With its slash: {@code /FIELD}. */
  public String keyword() {
    return "/" + name();
  }

  /** How the statement is written: {@code /OUTFILE=path}. */
  public String usage() {
    return keyword() + (this == COUNT ? " name" : shape.usage());
  }

  @Override
  public String help() {
    return help;
  }

  @Override
  public List<String> otherNames() {
    return otherName == null ? List.of() : List.of(otherName);
  }
}
