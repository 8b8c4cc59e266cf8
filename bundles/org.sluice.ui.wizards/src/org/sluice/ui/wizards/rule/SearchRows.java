package org.sluice.ui.wizards.rule;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.sluice.design.rule.Recipe;
import org.sluice.ui.wizards.page.NameList;

/** The rows that say which field a set is searched for, and what a miss gives. */
final class SearchRows {
  private static final String OWN_FIELD = "(the field that takes the rule)";
  private static final String NO_SEARCH = "(none: draw from all entries)";

  private final Combo field;
  private final Text fallback;
  private final boolean optional;
  private boolean emptyIsText;

  /** The fields may include {@link Recipe#OWN_FIELD}. */
  SearchRows(RecipeForm form, List<String> fields, boolean optional) {
    this.optional = optional;
    Stream<String> labels =
        Stream.concat(
            optional ? Stream.of(NO_SEARCH) : Stream.empty(),
            fields.stream().map(SearchRows::labelOf));
    field = form.combo(form, "&Search field:", SWT.DROP_DOWN, List.of());
    new NameList(field).offer(labels.toList());
    fallback = form.text(form, "&Default:", "", RecipeForm.COLUMNS - 1);
    fallback.setMessage("for a value that is not found; NULL if empty");
    field.addListener(SWT.Modify, _ -> fallback.setEnabled(searches()));
  }

  void show(@Nullable String searchField, @Nullable String value) {
    boolean offered = !Recipe.OWN_FIELD.equals(searchField) || field.indexOf(OWN_FIELD) >= 0;
    field.setText(offered ? labelOf(searchField) : "");
    emptyIsText = "".equals(value);
    fallback.setText(Objects.requireNonNullElse(value, ""));
  }

  boolean searches() {
    return !optional || !(field.getText().equals(NO_SEARCH) || field.getText().isBlank());
  }

  String field() {
    return field.getText().equals(OWN_FIELD) ? Recipe.OWN_FIELD : field.getText().strip();
  }

  @Nullable String fallback() {
    return !searches() || (fallback.getText().isEmpty() && !emptyIsText)
        ? null
        : fallback.getText();
  }

  private static String labelOf(@Nullable String searchField) {
    if (searchField == null) {
      return NO_SEARCH;
    }
    return searchField.equals(Recipe.OWN_FIELD) ? OWN_FIELD : searchField;
  }
}
