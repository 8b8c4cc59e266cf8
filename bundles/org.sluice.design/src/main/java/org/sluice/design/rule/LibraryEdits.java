package org.sluice.design.rule;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.common.command.BasicCommandStack;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.common.command.CompoundCommand;
import org.eclipse.emf.common.notify.impl.AdapterFactoryImpl;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.edit.command.AddCommand;
import org.eclipse.emf.edit.command.MoveCommand;
import org.eclipse.emf.edit.command.RemoveCommand;
import org.eclipse.emf.edit.command.SetCommand;
import org.eclipse.emf.edit.domain.AdapterFactoryEditingDomain;
import org.eclipse.emf.edit.domain.EditingDomain;
import org.jspecify.annotations.Nullable;
import org.sluice.design.model.rules.Library;
import org.sluice.design.model.rules.RuleEntry;

/** A library that is being edited: each change can be undone. One thread uses an instance. */
public final class LibraryEdits {
  private final BasicCommandStack history = new BasicCommandStack();
  private final EditingDomain domain =
      new AdapterFactoryEditingDomain(new AdapterFactoryImpl(), history);
  private final Library model;
  private Snapshot saved;

  /** What a rule did when it was last saved, and what it does now. */
  public record Revision(Recipe before, Rule after) {
    Revision moved(Path from, Path to) {
      return new Revision(before.moved(from, to), after.moved(from, to));
    }
  }

  /** The library at one moment, which another thread may write. */
  public static final class Snapshot {
    private final RuleLibrary library;
    private final List<RuleEntry> entries;

    private Snapshot(Path file, Library model) {
      library = new RuleLibrary(file, RuleEntries.rules(model));
      entries = List.copyOf(model.getRules());
    }

    public RuleLibrary library() {
      return library;
    }
  }

  /** The listener hears of each change, undo and redo. */
  public LibraryEdits(RuleLibrary library, Runnable listener) {
    model = RuleEntries.library(library.rules());
    saved = new Snapshot(library.file(), model);
    history.addCommandStackListener(_ -> listener.run());
  }

  public List<Rule> rules() {
    return RuleEntries.rules(model);
  }

  /** The rules that were last read or written. */
  public List<Rule> savedRules() {
    return saved.library.rules();
  }

  public boolean isDirty() {
    return !rules().equals(savedRules());
  }

  public Snapshot snapshot(Path file) {
    return new Snapshot(file, model);
  }

  /** Notes that a snapshot is written, and says which rules now do something else. */
  public List<Revision> markSaved(Snapshot written) {
    var revisions = new ArrayList<Revision>();
    for (int i = 0; i < written.entries.size(); i++) {
      int earlier = saved.entries.indexOf(written.entries.get(i));
      Rule rule = written.library.rules().get(i);
      if (earlier >= 0 && !savedRules().get(earlier).recipe().equals(rule.recipe())) {
        revisions.add(new Revision(savedRules().get(earlier).recipe(), rule));
      }
    }
    saved = written;
    return revisions;
  }

  public void add(Rule rule) {
    execute(
        "Add " + rule.name(),
        List.of(new AddCommand(domain, model.getRules(), RuleEntries.entry(rule))));
  }

  /** The entry stays the same object, by which a rule is known even after it is renamed. */
  public void replace(int index, Rule rule) {
    RuleEntry entry = model.getRules().get(index);
    if (RuleEntries.rule(entry).equals(rule)) {
      return;
    }
    RuleEntry edited = RuleEntries.entry(rule);
    var settings = new ArrayList<Command>();
    for (EStructuralFeature feature : entry.eClass().getEAllStructuralFeatures()) {
      Object value = edited.eGet(feature);
      settings.add(
          new SetCommand(
              domain, entry, feature, value instanceof List<?> many ? List.copyOf(many) : value));
    }
    execute("Edit " + entry.getName(), settings);
  }

  public void remove(int index) {
    RuleEntry entry = model.getRules().get(index);
    execute(
        "Remove " + entry.getName(), List.of(new RemoveCommand(domain, model.getRules(), entry)));
  }

  public void move(int index, int to) {
    RuleEntry entry = model.getRules().get(index);
    execute(
        "Move " + entry.getName(), List.of(new MoveCommand(domain, model.getRules(), entry, to)));
  }

  /** What {@link #undo} would take back, such as "Remove Cards". */
  public Optional<String> undoable() {
    return labelOf(history.getUndoCommand());
  }

  public Optional<String> redoable() {
    return labelOf(history.getRedoCommand());
  }

  public void undo() {
    history.undo();
  }

  public void redo() {
    history.redo();
  }

  private static Optional<String> labelOf(@Nullable Command command) {
    return Optional.ofNullable(command).map(Command::getLabel);
  }

  private void execute(String label, List<Command> steps) {
    history.execute(new CompoundCommand(label, new ArrayList<>(steps)));
  }
}
