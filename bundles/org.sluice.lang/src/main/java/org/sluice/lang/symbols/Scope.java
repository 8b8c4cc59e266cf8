package org.sluice.lang.symbols;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The names that a section can use, whatever their letter case. A later definition wins. */
public final class Scope {
  private final List<Scope> outer;
  private final Map<String, Name> names = new LinkedHashMap<>();

  /** A way to write a symbol: its name, perhaps with an alias before it. */
  public record Name(String spelling, Symbol symbol) {
    public boolean isQualified() {
      return !spelling.equals(symbol.name());
    }
  }

  /** A scope that falls back on others, the first of them first. */
  public Scope(Scope... outer) {
    this.outer = List.of(outer);
  }

  public void define(Symbol symbol) {
    define(new Name(symbol.name(), symbol));
  }

  public void define(Name name) {
    names.put(key(name.spelling()), name);
  }

  public @Nullable Symbol find(String spelling) {
    Name name = lookUp(key(spelling));
    return name == null ? null : name.symbol();
  }

  /** The names defined here, and not in an outer scope. */
  public Collection<Name> own() {
    return Collections.unmodifiableCollection(names.values());
  }

  /** Every name that {@link #find} would find if only the accepted symbols were defined. */
  public Collection<Name> visible(Predicate<Symbol> accepted) {
    var visible = new LinkedHashMap<String, Name>();
    collect(accepted, visible);
    return visible.values();
  }

  private void collect(Predicate<Symbol> accepted, Map<String, Name> visible) {
    names.forEach(
        (key, name) -> {
          if (accepted.test(name.symbol())) {
            visible.putIfAbsent(key, name);
          }
        });
    outer.forEach(scope -> scope.collect(accepted, visible));
  }

  private @Nullable Name lookUp(String key) {
    Name name = names.get(key);
    for (int i = 0; name == null && i < outer.size(); i++) {
      name = outer.get(i).lookUp(key);
    }
    return name;
  }

  private static String key(String spelling) {
    return spelling.toUpperCase(Locale.ROOT);
  }
}
