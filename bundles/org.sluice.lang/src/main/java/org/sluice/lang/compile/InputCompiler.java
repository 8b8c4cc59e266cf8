package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.StoreKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.structure.Section;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.symbols.Symbol;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** Compiles an {@code /INFILE} section. */
final class InputCompiler {
  private static final int GENERATED_RECORDS = 100;

  private final Context context;
  private final Section section;
  private final Settings settings;
  private final Storage storage;
  private final Scope scope = new Scope();
  private final TermCompiler terms;
  private final List<Field> fields = new ArrayList<>();
  private final Map<String, Item.Placed> columns = new LinkedHashMap<>();

  InputCompiler(Context context, NamedConditions conditions, Section section) {
    this.context = context;
    this.section = section;
    this.settings = new Settings(context, section);
    this.storage = Storage.of(context, section);
    this.terms = new TermCompiler(context, conditions, scope);
  }

  CompiledInput compile() {
    String alias = declareAlias();
    compileFields(alias);
    if (storage.store() != null
        && !section.has(StatementKind.FIELD)
        && context.sections().isComplete()) {
      context.error(
          section.head().at(),
          "an input of /PROCESS=" + storage.store() + " needs a /FIELD for each value");
    }
    long collect = storage.store() == StoreKind.RANDOM ? GENERATED_RECORDS : Long.MAX_VALUE;
    context.symbols().add(section, scope);
    var input =
        new Input(
            storage.addresses(),
            alias,
            storage.format(),
            storage.store(),
            settings.read(StatementKind.QUERY, context.values()::sql),
            fields,
            FilterCompiler.of(context, section, terms),
            settings.read(StatementKind.HEADER, this::headerLine),
            settings.whole(StatementKind.INSKIP, Long.MAX_VALUE, 0),
            settings.whole(StatementKind.INSKIP_LAST, Long.MAX_VALUE, 0),
            settings.whole(StatementKind.INCOLLECT, Long.MAX_VALUE, collect),
            settings.rejects(),
            section.head().at());
    return new CompiledInput(input, storage, scope, List.copyOf(columns.values()));
  }

  private @Nullable Integer headerLine(Term term) {
    return "NONE".equalsIgnoreCase(context.values().text(term))
        ? Integer.valueOf(Input.NO_HEADER)
        : context.values().small(term, "/HEADER, unless it is NONE,", 1, Integer.MAX_VALUE);
  }

  /** Returns the alias; empty if an error or a variable that is not set leaves it unknown. */
  private String declareAlias() {
    Statement stated = section.first(StatementKind.ALIAS);
    String alias =
        stated != null
            ? settings.read(StatementKind.ALIAS, context.values()::text)
            : storage.addresses().isEmpty() ? null : baseName(storage.addresses().getFirst());
    if (alias == null) {
      context.markAliasUnknown();
      return "";
    }
    Scope aliases = context.symbols().aliases();
    Symbol earlier = aliases.find(alias);
    if (stated != null && earlier != null && !earlier.declarations().isEmpty()) {
      context.error(stated.value().at(), "another input has the alias " + alias + " already");
    }
    List<Span> declarations = stated == null ? List.of() : List.of(stated.value().at());
    Statement statement = stated == null ? section.head() : stated;
    var symbol = new Symbol(Symbol.Kind.ALIAS, alias, declarations, statement, null);
    aliases.define(context.symbols().declare(symbol));
    return alias;
  }

  /** A file's name without its folder and extension; a table's name without its schema. */
  private static String baseName(Address address) {
    String name = address.name();
    if (address instanceof Address.Table) {
      return name.substring(name.lastIndexOf('.') + 1);
    }
    name = name.endsWith("/") ? name.substring(0, name.length() - 1) : name;
    name = name.substring(name.lastIndexOf('/') + 1);
    name = name.endsWith(".gz") ? name.substring(0, name.length() - ".gz".length()) : name;
    int extension = name.lastIndexOf('.');
    return extension > 0 ? name.substring(0, extension) : name;
  }

  /** Stored fields come first, so that a derived one can use them wherever they stand. */
  private void compileFields(String alias) {
    List<FieldSpec> specs = FieldSpec.of(context, section);
    var stored = new FieldPositions(context, storage, alias, specs);
    var derived = new DerivedFields(context, terms, storage.decimalComma());
    var symbols = new HashMap<FieldSpec, Symbol>();
    for (FieldSpec spec : specs) {
      if (spec.isPlainName()) {
        Symbol symbol =
            storage.store() == StoreKind.RANDOM ? derived.define(spec) : stored.define(spec);
        if (scope.find(symbol.name()) != null) {
          context.warning(spec.at(), symbol.name() + " is defined twice, and means this one");
        }
        symbols.put(spec, define(symbol, alias));
      }
    }

    for (FieldSpec spec : specs) {
      Field field = symbols.computeIfAbsent(spec, _ -> define(derived.define(spec), alias)).field();
      if (field != null) {
        context.noteSpec(field, spec);
        addColumn(
            new Item.Placed(
                field, stored.placement(field, spec), storage.outsideName(spec, field.name())));
      }
    }
  }

  private Symbol define(Symbol symbol, String alias) {
    scope.define(symbol);
    if (!alias.isEmpty() && !symbol.name().contains(".")) {
      scope.define(new Scope.Name(alias + "." + symbol.name(), symbol));
    }
    if (symbol.field() != null) {
      fields.add(symbol.field());
    }
    return symbol;
  }

  /** A name has one column: the stored field's place, with the value that the name ends up with. */
  private void addColumn(Item.Placed column) {
    columns.merge(
        column.field().name().toUpperCase(Locale.ROOT),
        column,
        (one, other) -> {
          Item.Placed first = one.field().id() < other.field().id() ? one : other;
          Item.Placed last = one.field().id() < other.field().id() ? other : one;
          context.inheritSpec(last.field(), first.field());
          return new Item.Placed(last.field(), first.placement(), first.heading());
        });
  }
}
