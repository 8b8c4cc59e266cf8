package org.sluice.ui.wizards.rule;

import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.rule.FieldMatcher;
import org.sluice.design.rule.Recipe;
import org.sluice.design.rule.Rule;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.ui.TextTable;
import org.sluice.ui.preview.Values;

/** A library's rules, a row each. */
final class RuleTable extends TextTable<Rule> {
  static final String ANY_FIELD = "FIELD";

  private static final int WIDEST = 48;

  RuleTable(Composite parent) {
    super(parent);
    GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(this);
    addColumn("Rule", Rule::name);
    addColumn("Kind", rule -> rule.recipe().kind().label());
    addColumn("For fields", rule -> shortened(matchers(rule)));
    addColumn("In a script", rule -> Values.display(spelling(rule.recipe())));
  }

  private static String spelling(Recipe recipe) {
    try {
      return recipe.spell(ANY_FIELD);
    } catch (UnwritableException e) {
      return String.valueOf(e.getMessage());
    }
  }

  private static String matchers(Rule rule) {
    return rule.matchers().stream()
        .map(FieldMatcher::describe)
        .collect(Collectors.joining("; or "));
  }

  private static String shortened(String text) {
    return Values.display(text.length() > WIDEST ? text.substring(0, WIDEST) + "…" : text);
  }
}
