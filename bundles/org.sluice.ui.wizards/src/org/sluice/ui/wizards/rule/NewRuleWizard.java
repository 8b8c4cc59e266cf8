package org.sluice.ui.wizards.rule;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.design.rule.Rule;
import org.sluice.design.rule.RuleSubject;
import org.sluice.ui.wizards.page.NewFile;
import org.sluice.ui.wizards.page.Places;

/** New Field Rule: makes a rule, and adds it to a library. */
public final class NewRuleWizard extends RuleWizard {
  static final String TITLE = "New Field Rule";

  private final @Nullable RuleSubject fields;
  private @Nullable LibraryChoice choice;
  private @Nullable Rule made;

  /** For no field in particular. */
  public NewRuleWizard() {
    this(null);
  }

  NewRuleWizard(@Nullable RuleSubject fields) {
    super(TITLE, null);
    this.fields = fields;
  }

  Optional<Rule> made() {
    return Optional.ofNullable(made);
  }

  @Override
  @Nullable RuleSubject fields() {
    return fields;
  }

  @Override
  RuleHome home(KindForm form) {
    choice =
        new LibraryChoice(
            form, fields == null ? Places.pathOf(place()) : fields.folder(), form::homeChanged);
    return choice;
  }

  /** The library is read again, so that a rule which came meanwhile stays. */
  @Override
  protected List<NewFile> files() {
    Path file = file();
    Rule rule = rule();
    Path from = subject().folder();
    NewFile.Content extended =
        (out, _) -> out.write(Libraries.content(Libraries.read(file).with(rule, from)));
    return LibraryEditor.withUnsaved(file).isPresent()
        ? List.of()
        : List.of(NewFile.of(file, extended).asUpdate());
  }

  /** An editor with unsaved changes takes the rule as one more of them. */
  @Override
  protected void written(List<NewFile> files) {
    Rule rule = rule();
    made = rule;
    LibraryEditor.withUnsaved(file())
        .ifPresent(editor -> editor.add(rule.moved(subject().folder(), editor.library().folder())));
    if (fields == null) {
      super.written(files);
    }
  }

  private Path file() {
    return requireNonNull(choice).library().file();
  }
}
