package org.sluice.engine.plan;

/** The types of fields and expressions. */
public enum DataType {
  ASCII(Kind.TEXT),
  UTF8(Kind.TEXT),
  UTF16_UNICODE(Kind.TEXT),
  EBCDIC(Kind.TEXT),
  ALPHA(Kind.TEXT),
  ALPHA_DIGIT(Kind.TEXT),
  DIGIT(Kind.TEXT),
  UPPERCASE(Kind.TEXT),
  LOWERCASE(Kind.TEXT),
  IP_ADDRESS(Kind.TEXT),
  BOOLEAN(Kind.TEXT),
  BINARY(Kind.TEXT),
  NUMERIC(Kind.NUMBER),
  WHOLE_NUMBER(Kind.NUMBER),
  CURRENCY(Kind.NUMBER),
  ISO_DATE(Kind.DATE),
  AMERICAN_DATE(Kind.DATE),
  EUROPEAN_DATE(Kind.DATE),
  ISO_TIME(Kind.TIME),
  AMERICAN_TIME(Kind.TIME),
  EUROPEAN_TIME(Kind.TIME),
  ISO_TIMESTAMP(Kind.TIMESTAMP),
  AMERICAN_TIMESTAMP(Kind.TIMESTAMP),
  EUROPEAN_TIMESTAMP(Kind.TIMESTAMP),
  /** A computed number that no field has given a type. */
  UNTYPED_NUMBER(Kind.NUMBER),
  /** The result of a test. */
  CONDITION(Kind.CONDITION);

  private final Kind kind;

  DataType(Kind kind) {
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }

  /** Whether a script can name this type. */
  public boolean isDeclarable() {
    return this != UNTYPED_NUMBER && this != CONDITION;
  }
}
