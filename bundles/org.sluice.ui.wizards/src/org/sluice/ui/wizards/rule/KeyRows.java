package org.sluice.ui.wizards.rule;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.rule.FunctionCall;
import org.sluice.engine.plan.Secret;
import org.sluice.lang.edit.Quoting;
import org.sluice.ui.Forms;

/** The rows that say where a call's key is. There is no place to type a key itself. */
final class KeyRows {
  private static final List<String> PREFIXES = List.of("", Secret.VARIABLE, Secret.FILE);

  private final Combo place;
  private final Text name;
  private final Button browse;

  KeyRows(RecipeForm form, Path folder, FunctionCall call) {
    String unnamed = call.method().usesOwnKey() ? "Your own key" : "None";
    place =
        form.combo(
            form,
            "&Key:",
            SWT.READ_ONLY,
            List.of(unnamed, "In an environment variable", "In a file"));
    String prefix = call.key().substring(0, call.key().indexOf(':') + 1);
    place.select(PREFIXES.indexOf(prefix));
    name = form.text(form, "&Variable or file:", call.key().substring(prefix.length()), 1);
    browse =
        Forms.button(
            form,
            "Br&owse...",
            () ->
                Forms.chooseFile(form.getShell(), "Choose the Key's File")
                    .ifPresent(file -> name.setText(Quoting.relative(folder, file))));
    place.addListener(SWT.Selection, _ -> enable());
    enable();
  }

  static Optional<String> unfinished(String key) {
    return PREFIXES.indexOf(key) > 0
        ? Optional.of("Name the variable or the file that holds the key.")
        : Optional.empty();
  }

  String key() {
    return prefix().isEmpty() ? "" : prefix() + name.getText().strip();
  }

  private String prefix() {
    return PREFIXES.get(place.getSelectionIndex());
  }

  private void enable() {
    name.setEnabled(!prefix().isEmpty());
    browse.setEnabled(prefix().equals(Secret.FILE));
  }
}
