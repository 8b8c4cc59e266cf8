package org.sluice.design.protect;

import java.util.List;
import java.util.Set;
import org.sluice.design.dataclass.DataClass;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.design.dataclass.StandardClass;
import org.sluice.stores.sql.schema.Definition;
import org.sluice.stores.sql.text.Lexicon;

/**
 * Finds personal values that a schema's own statements spell out, as a view of one customer does.
 */
final class Literals {
  /** Those that are unmistakable in a single value. */
  private static final Set<DataClass> TELLING =
      Set.of(
          StandardClass.EMAIL,
          StandardClass.IBAN,
          StandardClass.CARD,
          StandardClass.NATIONAL_ID,
          StandardClass.PHONE,
          StandardClass.SECRET);

  private final Lexicon lexicon;
  private final DataClasses classes;

  Literals(Lexicon lexicon, DataClasses classes) {
    this.lexicon = lexicon;
    this.classes = classes;
  }

  boolean arePersonal(Definition definition) {
    return lexicon.strings(definition.sql()).stream()
        .flatMap(text -> classes.classify("", List.of(text)).stream())
        .anyMatch(
            found ->
                TELLING.contains(found.dataClass())
                    || found.holds().stream().anyMatch(TELLING::contains));
  }
}
