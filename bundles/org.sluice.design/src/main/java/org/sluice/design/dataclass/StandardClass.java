package org.sluice.design.dataclass;

/** The classes that every project has. Of two that a column's values fit, the earlier wins. */
public enum StandardClass implements DataClass {
  EMAIL,
  IBAN,
  CARD,
  IP_ADDRESS,
  NATIONAL_ID,
  SECRET,
  PHONE,
  POSTAL_CODE,
  STREET_ADDRESS,
  PERSON_NAME,
  BIRTH_DATE,
  /** Prose, JSON or any other column in which values of other classes occur. */
  FREE_TEXT
}
