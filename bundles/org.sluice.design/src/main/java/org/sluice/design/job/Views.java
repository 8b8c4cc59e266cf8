package org.sluice.design.job;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import org.sluice.lang.edit.SectionEdits.Wanted;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.syntax.Statement;

/** Matches a changed list of views, such as filters, with the statements that they came from. */
final class Views {
  private Views() {}

  /**
   * A view that is unchanged keeps its statement to the letter. The others take the places of the
   * statements that are left, in order.
   */
  static <T> List<Wanted> match(
      List<Statement> present,
      Function<Statement, T> view,
      List<T> wanted,
      Function<T, StatementText> spelling) {
    var unmatched = new ArrayList<>(present);
    var views = new ArrayList<>(present.stream().map(view).toList());
    var unchanged = new HashMap<Integer, Statement>();
    for (int i = 0; i < wanted.size(); i++) {
      int found = views.indexOf(wanted.get(i));
      if (found >= 0) {
        views.remove(found);
        unchanged.put(i, unmatched.remove(found));
      }
    }
    var matched = new ArrayList<Wanted>();
    for (int i = 0; i < wanted.size(); i++) {
      Statement same = unchanged.get(i);
      matched.add(
          same != null
              ? new Wanted(same, StatementText.of(same))
              : new Wanted(
                  unmatched.isEmpty() ? null : unmatched.removeFirst(),
                  spelling.apply(wanted.get(i))));
    }
    return matched;
  }
}
