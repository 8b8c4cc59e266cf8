package org.sluice.design.dataclass;

/** A kind of personal data. */
public sealed interface DataClass permits StandardClass, DataClass.Custom {
  /** In capitals, such as {@code EMAIL}. */
  String name();

  /** A class that a project defines. */
  record Custom(String name) implements DataClass {}
}
