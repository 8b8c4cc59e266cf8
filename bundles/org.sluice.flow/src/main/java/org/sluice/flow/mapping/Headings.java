package org.sluice.flow.mapping;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Filter;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.SetSource;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.plan.TextFormat;
import org.sluice.flow.model.mapping.Medium;
import org.sluice.flow.model.mapping.NoteKind;
import org.sluice.flow.model.mapping.Stage;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Arguments;
import org.sluice.lang.syntax.Attribute;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** Says what each stage is, and what it does to whole records. */
final class Headings {
  private final Parts parts;

  Headings(Parts parts) {
    this.parts = parts;
  }

  void describe(Stage stage, Section section, Input input) {
    describe(stage, section, input.addresses(), input.store(), input.format());
    if (section.has(StatementKind.QUERY)) {
      parts.remark(stage, "Read by an SQL query");
    }
    setting(stage, section, StatementKind.INSKIP, "Skips the first %s");
    setting(stage, section, StatementKind.INSKIP_LAST, "Skips the last %s");
    filters(stage, section, input.filters());
    setting(
        stage,
        section,
        StatementKind.INCOLLECT,
        input.store() == StoreKind.RANDOM ? "Makes %s records" : "Stops after %s records");
    setting(stage, section, StatementKind.REJECT, "Bad records go to %s");
  }

  void describe(Stage stage, Section section, Output output) {
    describe(stage, section, List.of(output.address()), output.store(), output.format());
    filters(stage, section, output.filters());
    setting(stage, section, StatementKind.OUTSKIP, "Skips the first %s");
    setting(stage, section, StatementKind.OUTCOLLECT, "Stops after %s records");
    setting(stage, section, StatementKind.UPDATE, "Updates rows by %s");
    setting(stage, section, StatementKind.DELETE, "Deletes rows by %s");
    setting(stage, section, StatementKind.APPEND, "Adds to what is there");
    setting(stage, section, StatementKind.REJECT, "Bad records go to %s");
    switch (output.aggregation().lines()) {
      case SUBTOTALS -> parts.remark(stage, "One line for each group");
      case TOTAL -> parts.remark(stage, "One line at the end");
      case DETAILS -> {}
    }
  }

  /** The output of a job that states none. */
  static void describeStandardOutput(Stage stage) {
    stage.setTitle(Output.STANDARD_OUTPUT);
    stage.setDetail("text");
    stage.setMedium(Medium.STREAM);
  }

  void describe(Stage stage, @Nullable Section section, Action action) {
    stage.setTitle(
        switch (action) {
          case Action.Report _ -> "Keep the order";
          case Action.Sort _ -> "Sort";
          case Action.Merge _ -> "Merge";
          case Action.Check _ -> "Check the order";
          case Action.Join join -> titleOf(join);
        });
    if (action instanceof Action.Ordering ordering) {
      if (ordering.keys().isEmpty()) {
        parts.remark(stage, "By whole records");
      }
      switch (ordering.duplicates()) {
        case KEEP_FIRST -> parts.remark(stage, "Only the first of each key");
        case ONLY_REPEATED -> parts.remark(stage, "Only keys that repeat");
        case KEEP_ALL -> {}
      }
    } else if (action instanceof Action.Join && section != null) {
      boolean matches = section.head().clause("WHERE") != null;
      parts.remark(stage, matches ? "On " + Wording.testOf(section.head()) : "Pairs all records");
    }
  }

  /** A set, by the {@code SET} that first names it. */
  void describe(Stage stage, Arguments.SetPart.From from, SetSource set) {
    Token path = from.path();
    stage.setPlace(from.head().span());
    stage.setTitle(path == null ? "Inline set" : Wording.nameIn(path));
    if (path == null) {
      parts.remark(stage, Wording.of(from.entries()));
    } else if (set instanceof SetSource.Table table) {
      stage.setMedium(table.address().login().url() == null ? Medium.TABLE : Medium.COLLECTION);
      stage.setDetail(whereIs(table.address(), path).orElse(""));
      stage.getAddresses().add(table.address());
    } else {
      stage.getAddresses().add(new Address.File(set.name()));
    }
  }

  /** Says what the names of conditions stand for. */
  void explainConditions(Stage stage, Section job) {
    for (Statement condition : job.all(StatementKind.CONDITION)) {
      Attribute test = condition.attribute(AttributeKind.TEST);
      if (test != null && !condition.damaged()) {
        parts
            .note(
                stage,
                NoteKind.REMARK,
                Wording.of(condition.value()) + " means " + Wording.of(test.value()))
            .setPlace(condition.phrase().span());
      }
    }
  }

  void filters(Stage stage, Section section, List<Filter> compiled) {
    for (Statement statement : section.statements()) {
      if (statement.is(StatementKind.INCLUDE) || statement.is(StatementKind.OMIT)) {
        NoteKind kind = statement.is(StatementKind.INCLUDE) ? NoteKind.INCLUDE : NoteKind.OMIT;
        Term test = statement.clause("WHERE");
        boolean bareField =
            test != null
                && compiled.stream()
                    .anyMatch(
                        filter ->
                            filter.condition() instanceof Expr.Changed changed
                                && changed.at().equals(test.at()));
        parts
            .note(stage, kind, Wording.testOf(statement) + (bareField ? " changes" : ""))
            .setPlace(statement.phrase().span());
      }
    }
  }

  private void describe(
      Stage stage,
      Section section,
      List<Address> addresses,
      @Nullable StoreKind store,
      TextFormat format) {
    List<Token> names =
        section.head().arguments().items().stream().map(item -> item.value().head()).toList();
    if (store == StoreKind.RANDOM) {
      stage.setTitle("Generated records");
      stage.setMedium(Medium.GENERATOR);
      return;
    }
    stage.getAddresses().addAll(addresses);
    stage.setTitle(names.stream().map(Wording::nameIn).collect(Collectors.joining(", ")));
    boolean stream =
        addresses.stream()
            .map(Address::name)
            .anyMatch(List.of(Input.STANDARD_INPUT, Output.STANDARD_OUTPUT)::contains);
    stage.setMedium(stream ? Medium.STREAM : mediumOf(store));
    String kind = store == null ? (format.csv() ? "CSV" : "text") : formatOf(store);
    Optional<String> where =
        addresses.stream()
            .findFirst()
            .filter(_ -> !names.isEmpty())
            .flatMap(address -> whereIs(address, names.getFirst()));
    stage.setDetail(kind + where.map(name -> " in " + name).orElse(""));
  }

  /** The name of a table's connection or of a sheet, unless a variable may have given it. */
  private static Optional<String> whereIs(Address address, Token spelling) {
    String name =
        switch (address) {
          case Address.Table table -> table.login().dsn();
          case Address.File(_, Address.Sheet sheet) -> sheet == null ? null : sheet.name();
        };
    return Optional.ofNullable(name).filter(_ -> !Wording.hasVariables(spelling));
  }

  private void setting(Stage stage, Section section, StatementKind kind, String sentence) {
    Statement statement = section.first(kind);
    if (statement != null) {
      List<Term> values =
          statement.arguments().items().stream().map(Arguments.Item::value).toList();
      parts
          .note(stage, NoteKind.REMARK, sentence.replace("%s", Wording.of(values)))
          .setPlace(statement.phrase().span());
    }
  }

  private static Medium mediumOf(@Nullable StoreKind store) {
    return switch (store) {
      case null -> Medium.FILE;
      case JSON, XML -> Medium.FILE;
      case XLS, XLSX -> Medium.SHEET;
      case ODBC -> Medium.TABLE;
      case MONGODB -> Medium.COLLECTION;
      case RANDOM -> Medium.GENERATOR;
    };
  }

  private static String formatOf(StoreKind store) {
    return store == StoreKind.ODBC
        ? "table"
        : store == StoreKind.MONGODB ? "collection" : store.name();
  }

  private static String titleOf(Action.Join join) {
    Action.Join.Kept kept = join.kept();
    if (!kept.unmatchedLeft() && !kept.unmatchedRight()) {
      return join.conditions().isEmpty() ? "Join" : "Inner join";
    }
    String side = kept.unmatchedLeft() ? (kept.unmatchedRight() ? "Full" : "Left") : "Right";
    return side + " outer join" + (kept.pairs() ? "" : ", unmatched only");
  }

  /** Names the groups of an output's aggregates. */
  static String titleOfAggregates(Section section) {
    String groups =
        section.statements().stream()
            .flatMap(statement -> Stream.ofNullable(statement.clause("BREAK")))
            .map(group -> Wording.of(group).replaceAll("(?i) OR ", ", "))
            .distinct()
            .collect(Collectors.joining("; "));
    return groups.isEmpty() ? "Totals" : "Totals by " + groups;
  }
}
