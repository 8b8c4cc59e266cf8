package org.sluice.design.rule;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.design.model.rules.CallEntry;
import org.sluice.design.model.rules.Library;
import org.sluice.design.model.rules.MatcherEntry;
import org.sluice.design.model.rules.RangeEntry;
import org.sluice.design.model.rules.RuleEntry;
import org.sluice.design.model.rules.RulesFactory;
import org.sluice.design.model.rules.SetFileEntry;
import org.sluice.design.model.rules.TableLookupEntry;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Selection;

/** Translates between a library's model, which one thread edits, and rules, which all may share. */
final class RuleEntries {
  private static final RulesFactory FACTORY = RulesFactory.eINSTANCE;

  private RuleEntries() {}

  static Library library(List<Rule> rules) {
    Library library = FACTORY.createLibrary();
    rules.forEach(rule -> library.getRules().add(entry(rule)));
    return library;
  }

  static List<Rule> rules(Library library) {
    return library.getRules().stream().map(RuleEntries::rule).toList();
  }

  static RuleEntry entry(Rule rule) {
    RuleEntry entry = FACTORY.createRuleEntry();

    entry.setName(rule.name());
    entry.setDescription(rule.description());
    Recipe recipe = rule.recipe();
    entry.setCall(recipe instanceof FunctionCall call ? entry(call) : null);
    entry.setSetFile(recipe instanceof SetFile set ? entry(set) : null);
    entry.setTableLookup(recipe instanceof TableLookup lookup ? entry(lookup) : null);
    entry.setRange(recipe instanceof ValueRange range ? entry(range) : null);

    rule.matchers().forEach(matcher -> entry.getMatchers().add(entry(matcher)));
    return entry;
  }

  private static CallEntry entry(FunctionCall call) {
    CallEntry entry = FACTORY.createCallEntry();
    entry.setFunction(call.function());
    entry.setKey(call.key());
    entry.getArguments().addAll(call.arguments());
    return entry;
  }

  private static SetFileEntry entry(SetFile set) {
    SetFileEntry entry = FACTORY.createSetFileEntry();
    entry.setPath(set.path());
    entry.setSelect(set.selection().name());
    entry.setSearchField(set.searchField());
    entry.setFallback(set.fallback());
    return entry;
  }

  private static TableLookupEntry entry(TableLookup lookup) {
    TableLookupEntry entry = FACTORY.createTableLookupEntry();
    entry.setConnection(lookup.connection());
    entry.setTable(lookup.table());
    entry.setSearchField(lookup.searchField());
    entry.setLookupColumn(lookup.lookupColumn());
    entry.setResultColumn(lookup.resultColumn());
    entry.setFallback(lookup.fallback());
    return entry;
  }

  private static RangeEntry entry(ValueRange range) {
    RangeEntry entry = FACTORY.createRangeEntry();
    entry.setLow(range.low());
    entry.setHigh(range.high());
    return entry;
  }

  private static MatcherEntry entry(FieldMatcher matcher) {
    MatcherEntry entry = FACTORY.createMatcherEntry();
    Kind type = matcher.type();
    entry.setName(matcher.namePattern());
    entry.setType(type == null ? "" : FieldMatcher.word(type));
    entry.setDataClass(matcher.dataClass());
    return entry;
  }

  /** Says why an entry stands for no rule. The other methods take only those that do. */
  static Optional<String> damage(RuleEntry entry) {
    if (entry.eContents().size() - entry.getMatchers().size() != 1) {
      return Optional.of("It needs exactly one of call, setFile, tableLookup and range.");
    }
    SetFileEntry set = entry.getSetFile();
    if (set != null && selection(set) == null) {
      return Optional.of("There is no select " + set.getSelect() + ".");
    }
    return entry.getMatchers().stream()
        .filter(matcher -> !matcher.getType().isEmpty() && type(matcher) == null)
        .map(matcher -> "There is no type " + matcher.getType() + ".")
        .findFirst()
        .or(() -> rule(entry).flaw());
  }

  static Rule rule(RuleEntry entry) {
    List<FieldMatcher> matchers =
        entry.getMatchers().stream()
            .map(each -> new FieldMatcher(each.getName(), type(each), each.getDataClass()))
            .toList();
    return new Rule(entry.getName(), entry.getDescription(), recipe(entry), matchers);
  }

  private static Recipe recipe(RuleEntry entry) {
    CallEntry call = entry.getCall();
    if (call != null) {
      return new FunctionCall(call.getFunction(), call.getArguments(), call.getKey());
    }
    SetFileEntry set = entry.getSetFile();
    if (set != null) {
      return new SetFile(
          set.getPath(),
          Objects.requireNonNull(selection(set)),
          set.getSearchField(),
          set.getFallback());
    }
    TableLookupEntry lookup = entry.getTableLookup();
    if (lookup != null) {
      return new TableLookup(
          lookup.getConnection(),
          lookup.getTable(),
          lookup.getSearchField(),
          lookup.getLookupColumn(),
          lookup.getResultColumn(),
          lookup.getFallback());
    }
    return new ValueRange(entry.getRange().getLow(), entry.getRange().getHigh());
  }

  private static @Nullable Selection selection(SetFileEntry set) {
    return Stream.of(Selection.values())
        .filter(each -> each.name().equals(set.getSelect()))
        .findFirst()
        .orElse(null);
  }

  private static @Nullable Kind type(MatcherEntry matcher) {
    return FieldMatcher.TYPES.stream()
        .filter(each -> FieldMatcher.word(each).equals(matcher.getType()))
        .findFirst()
        .orElse(null);
  }
}
