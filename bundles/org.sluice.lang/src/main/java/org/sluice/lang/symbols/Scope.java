package org.sluice.lang.symbols;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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

  /** Every name that {@link #find} finds. */
  public Collection<Name> visible() {
    var visible = new LinkedHashMap<String, Name>();
    collect(visible);
    return visible.values();
  }

  private void collect(Map<String, Name> visible) {
    names.forEach(visible::putIfAbsent);
    outer.forEach(scope -> scope.collect(visible));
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
