package org.sluice.lang.syntax;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.catalog.TypeName;
import org.sluice.lang.catalog.Vocabulary;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.diagnostic.Spelling;
import org.sluice.lang.lexer.Literals;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.syntax.Arguments.Item;
import org.sluice.lang.syntax.Arguments.SetPart;

/**
 * Checks a statement's attributes against the catalog. A misspelt one is reported and then read as
 * the likeliest one, so that its absence brings no further errors.
 */
final class AttributeReader {
  private final StatementKind statement;
  private final Diagnostics diagnostics;
  private final Map<AttributeKind, Attribute> read = new LinkedHashMap<>();

  AttributeReader(StatementKind statement, Diagnostics diagnostics) {
    this.statement = statement;
    this.diagnostics = diagnostics;
  }

  List<Attribute> read(Arguments arguments) {
    Vocabulary<AttributeKind> known = AttributeKind.of(statement);
    if (known == null) {
      return List.of();
    }
    List<Item> items = arguments.items();
    for (int i = statement.hasSubject() ? 1 : 0; i < items.size(); i++) {
      readItem(items.get(i), known);
    }
    readSet(arguments.set());
    return List.copyOf(read.values());
  }

  private void readItem(Item item, Vocabulary<AttributeKind> known) {
    Term value = item.value();
    if (item.name() != null) {
      readNamed(item.name(), value, known);
    } else if (value instanceof Term.Name) {
      readBare(value, known);
    } else if (value instanceof Term.Choice && known.has("IF")) {
      add(AttributeKind.IF, value.head(), value);
    } else {
      diagnostics.error(value.at(), "expected an attribute, such as " + example(known));
    }
  }

  private void readNamed(Token word, Term value, Vocabulary<AttributeKind> known) {
    if (!known.has(word.text())) {
      if (statement == StatementKind.KEY && AttributeKind.OF_FIELD.has(word.text())) {
        diagnostics.error(
            word.span(), word.word() + " belongs in a /FIELD, which the key then names");
        return;
      }
      diagnostics.add(known.unknown(word.span(), "attribute", word.text()));
    }
    AttributeKind kind = known.guess(word.text());
    if (kind == null) {
      return;
    }
    if (kind.takes() == AttributeKind.Takes.NOTHING || kind == AttributeKind.IF) {
      misused(word, kind);
    } else if (kind == AttributeKind.TYPE) {
      checkWord(value, TypeName.ALL, "type");
    } else if (kind == AttributeKind.SEPARATOR && value instanceof Term.Name(Token name)) {
      String meant = name.spells("TAB") ? "\t" : name.text();
      diagnostics.add(
          Diagnostic.misspelt(name.span(), "a SEPARATOR needs quotes", Literals.quote(meant)));
    }
    add(kind, word, value);
  }

  private void readBare(Term value, Vocabulary<AttributeKind> known) {
    Token word = value.head();
    String spelling = word.text();
    boolean takesType = known.has("TYPE");
    if (!known.has(spelling) && !(takesType && TypeName.ALL.has(spelling))) {
      var candidates = new ArrayList<>(known.spellings());
      candidates.addAll(takesType ? TypeName.ALL.spellings() : Set.of());
      spelling = Spelling.closest(spelling, candidates);
      diagnostics.add(unknownBare(word, spelling, known));
    }
    if (spelling == null) {
      return;
    }
    AttributeKind kind = known.find(spelling);
    if (kind == null) {
      add(AttributeKind.TYPE, word, value);
    } else if (kind.takes() == AttributeKind.Takes.NOTHING) {
      add(kind, word, value);
    } else {
      misused(word, kind);
      add(kind, word, new Term.Missing(word));
    }
  }

  private Diagnostic unknownBare(
      Token word, @Nullable String better, Vocabulary<AttributeKind> known) {
    String message = "unknown attribute " + word.text();
    if (better != null) {
      return Diagnostic.misspelt(word.span(), message, better);
    }
    return statement == StatementKind.KEY
        ? Diagnostic.error(
            word.span(), message + "; to sort by several fields, give each its own /KEY")
        : known.unknown(word.span(), "attribute", word.text());
  }

  private void readSet(List<SetPart> parts) {
    for (SetPart part : parts) {
      if (part instanceof SetPart.From) {
        add(AttributeKind.SET, part.head(), new Term.Missing(part.head()));
      } else if (part instanceof SetPart.Option option) {
        checkWord(new Term.Name(option.head()), Words.SET_OPTIONS, "option");
        if (option.head().spells("SELECT")) {
          checkWord(option.value(), Words.SELECTIONS, "selection");
        } else if (option.head().spells("SEARCH")) {
          checkWord(option.value(), Words.COMPARISONS, "comparison");
        }
      }
    }
    if (!parts.isEmpty() && !read.containsKey(AttributeKind.SET)) {
      diagnostics.error(parts.getFirst().head().span(), "this belongs to a SET, but there is none");
    }
  }

  private void checkWord(Term value, Vocabulary<?> words, String what) {
    String word = value.head().text();
    if (!(value instanceof Term.Name)) {
      diagnostics.error(
          value.at(), "expected a " + what + ", such as " + words.entries().getFirst().name());
    } else if (!words.has(word)) {
      diagnostics.add(words.unknown(value.at(), what, word));
    }
  }

  private void misused(Token word, AttributeKind kind) {
    diagnostics.error(word.span(), kind + " is written " + describeUsage(kind));
  }

  private static String describeUsage(AttributeKind kind) {
    return kind.takes() == AttributeKind.Takes.NOTHING ? "without a value" : kind.usage();
  }

  private static String example(Vocabulary<AttributeKind> known) {
    return known.entries().getFirst().usage();
  }

  private void add(AttributeKind kind, Token word, Term value) {
    if (read.putIfAbsent(kind, new Attribute(kind, word, value)) != null) {
      diagnostics.error(word.span(), kind + " is stated twice");
    }
  }
}
