package org.sluice.design.risk;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.DataClass;
import org.sluice.design.dataclass.Finding;
import org.sluice.design.dataclass.StandardClass;
import org.sluice.design.discover.SourceField;
import org.sluice.design.discover.SourceLayout;

/**
 * What to score.
 *
 * @param quasi the columns that someone might know about a person, each as it would be published
 * @param sensitive the column that they should not learn
 */
public record Question(
    SequencedMap<SourceField, Generalisation> quasi, @Nullable SourceField sensitive) {
  private static final Set<DataClass> WIDELY_KNOWN =
      Set.of(StandardClass.BIRTH_DATE, StandardClass.POSTAL_CODE);

  public Question {
    quasi = Collections.unmodifiableSequencedMap(new LinkedHashMap<>(quasi));
  }

  /**
   * Finds columns by their headings or their fields' names, in any case if that is unambiguous.
   *
   * @throws IllegalArgumentException with a message for the user, if a name is wrong
   */
  public static Question of(SourceLayout layout, List<String> quasi, @Nullable String sensitive) {
    var fields = new LinkedHashMap<SourceField, Generalisation>();
    quasi.forEach(name -> fields.put(layout.field(name), Generalisation.NONE));
    SourceField secret = sensitive == null ? null : layout.field(sensitive);
    if (fields.containsKey(secret)) {
      throw new IllegalArgumentException(
          sensitive + " cannot be both a quasi-identifier and the sensitive column");
    }
    return new Question(fields, secret);
  }

  /**
   * The columns that are most often used to single people out. The findings are by the fields'
   * indexes.
   */
  public static Question proposed(SourceLayout layout, Map<Integer, Finding> findings) {
    var fields = new LinkedHashMap<SourceField, Generalisation>();
    for (int i = 0; i < layout.fields().size(); i++) {
      SourceField field = layout.fields().get(i);
      Finding finding = findings.get(i);
      if ((finding != null && WIDELY_KNOWN.contains(finding.dataClass()))
          || field.name().matches("(?i)(.*_)?(age|sex|gender)")) {
        fields.put(field, Generalisation.NONE);
      }
    }
    return new Question(fields, null);
  }

  /** The same columns, as they are. */
  public Question plain() {
    var fields = new LinkedHashMap<>(quasi);
    fields.replaceAll((_, _) -> Generalisation.NONE);
    return new Question(fields, sensitive);
  }
}
