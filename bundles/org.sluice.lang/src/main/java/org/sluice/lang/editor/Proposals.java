package org.sluice.lang.editor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.Entry;
import org.sluice.lang.catalog.Vocabulary;
import org.sluice.lang.catalog.Word;
import org.sluice.lang.editor.Proposal.Kind;
import org.sluice.lang.source.SourceText;

/** Collects the proposals that match what is typed: those that start with it, then the others. */
final class Proposals {
  private static final List<String> PAIRS = List.of("()", "[]", "\"\"");

  private final Span replaces;
  private final String typed;
  private final boolean nameOnly;
  private final Set<List<Object>> offered = new HashSet<>();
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
   *     pair of brackets or quotes
   */
  void add(Kind kind, String label, String detail, String help, String suffix) {
    String text = nameOnly ? label : label + suffix;
    boolean pair = !nameOnly && PAIRS.stream().anyMatch(suffix::endsWith);
    add(new Proposal(label, detail, help, kind, replaces, text, text.length() - (pair ? 1 : 0)));
  }

  /** Proposes a text other than its label, with the caret so far into it. */
  void addText(Kind kind, String label, String detail, String text, int caret) {
    add(new Proposal(label, detail, "", kind, replaces, text, caret));
  }

  private void add(Proposal proposal) {
    if (matches(proposal.label()) && offered.add(List.of(proposal.kind(), proposal.text()))) {
      (comparable(proposal.label()).startsWith(typed) ? starting : containing).add(proposal);
    }
  }

  void addKeyword(Vocabulary<Word> words, String name) {
    add(Kind.KEYWORD, name, "", requireNonNull(words.find(name)).help(), " ");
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
