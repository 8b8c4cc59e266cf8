package org.sluice.design.job;

import java.util.EnumSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.lexer.Lexer;
import org.sluice.stores.path.DocumentPath;

/** The name or the path of a field's column in one format, and how other formats spell that. */
record OutsideName(AttributeKind attribute, String text) {
  static final List<AttributeKind> ATTRIBUTES =
      List.copyOf(EnumSet.range(AttributeKind.CDEF, AttributeKind.SDEF));

  private static final Pattern SHEET_COLUMN = Pattern.compile("\\s*=\\s*[A-Za-z]{1,3}\\s*\\z");

  /** Null if the field states none. */
  static @Nullable OutsideName of(StatementText field, List<AttributeKind> preferred) {
    return Stream.concat(preferred.stream(), ATTRIBUTES.stream())
        .filter(field::has)
        .findFirst()
        .map(attribute -> new OutsideName(attribute, field.typed(attribute)))
        .orElse(null);
  }

  /** Empty if that format cannot spell it, so that the field's own name has to do. */
  String in(AttributeKind other) {
    List<String> steps = steps();
    String label = steps.size() == 1 ? steps.getFirst() : "";
    return switch (other) {
      case JDEF, MDEF -> isPath() || isKey(label) ? new DocumentPath(steps).toString() : "";
      case XDEF -> attribute == other ? text : Lexer.isName(label) ? label : "";
      case SDEF -> SHEET_COLUMN.matcher(label).find() ? "" : label;
      default -> label;
    };
  }

  private boolean isPath() {
    return attribute == AttributeKind.JDEF || attribute == AttributeKind.MDEF;
  }

  /** A number would be taken for the index of an array, and MongoDB keeps {@code $} to itself. */
  private static boolean isKey(String label) {
    return DocumentPath.index(label) == DocumentPath.NO_INDEX
        && !label.equals("*")
        && !label.startsWith("$");
  }

  /** The keys that lead from the record to the value. */
  private List<String> steps() {
    if (isPath()) {
      List<String> steps = DocumentPath.parse(text).steps();
      return steps.subList(steps.lastIndexOf("*") + 1, steps.size());
    }
    return List.of(
        switch (attribute) {
          case XDEF -> Lexer.isName(text) ? text : "";
          case SDEF -> SHEET_COLUMN.matcher(text).replaceFirst("");
          default -> text;
        });
  }
}
