package org.sluice.lang.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.Entry;
import org.sluice.lang.catalog.Vocabulary;
import org.sluice.lang.editor.Proposal.Kind;
import org.sluice.lang.source.SourceText;

/** Collects the proposals that match what is typed: those that start with it, then the others. */
final class Proposals {
  private final Span replaces;
  private final String typed;
  private final boolean nameOnly;
  private final List<Proposal> starting = new ArrayList<>();
  private final List<Proposal> containing = new ArrayList<>();

  /** Takes the text from {@code start} up to the caret for what is typed. */
  Proposals(SourceText source, int start, int caret) {
    this.replaces = source.span(start, caret);
    this.typed = comparable(source.text(replaces));
    this.nameOnly = source.text().startsWith("=", caret) || source.text().startsWith("(", caret);
  }

  String typed() {
    return typed;
  }

  boolean matches(String label) {
    return comparable(label).contains(typed);
  }

  void add(Kind kind, String label, String detail, String help) {
    add(kind, label, detail, help, "");
  }

  /**
   * @param suffix what follows the label, unless it is there already; the caret goes inside a final
   *     pair of parentheses or quotes
   */
  void add(Kind kind, String label, String detail, String help, String suffix) {
    if (!matches(label)) {
      return;
    }
    String text = nameOnly ? label : label + suffix;
    boolean pair = !nameOnly && (suffix.endsWith("()") || suffix.endsWith("\"\""));
    (comparable(label).startsWith(typed) ? starting : containing)
        .add(
            new Proposal(
                label, detail, help, kind, replaces, text, text.length() - (pair ? 1 : 0)));
  }

  void addAll(Kind kind, Vocabulary<?> words) {
    for (Entry entry : words.entries()) {
      add(kind, entry.name(), "", entry.help());
    }
  }

  List<Proposal> toList() {
    return Stream.concat(starting.stream(), containing.stream()).toList();
  }

  /** A statement matches with or without its slash. */
  private static String comparable(String text) {
    return (text.startsWith("/") ? text.substring(1) : text).toUpperCase(Locale.ROOT);
  }
}
