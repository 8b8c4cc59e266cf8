package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Aggregation;
import org.sluice.engine.plan.Caption;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.TextFormat;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.structure.Section;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.syntax.Arguments;
import org.sluice.lang.syntax.Statement;

/** Compiles an {@code /OUTFILE} section. */
final class OutputCompiler {
  private final Context context;
  private final Section section;
  private final CurrentRecord record;
  private final Scope earlier;
  private final Scope scope;
  private final Storage storage;
  private final NamedConditions conditions;
  private final TermCompiler terms;
  private final AggregateCompiler aggregates;

  /**
   * @param earlier the derived fields of earlier outputs, to which this one's are added
   */
  OutputCompiler(
      Context context,
      NamedConditions conditions,
      Section section,
      CurrentRecord record,
      Scope earlier) {
    this.context = context;
    this.section = section;
    this.record = record;
    this.earlier = earlier;
    this.scope = new Scope(record.scope(), earlier);
    this.storage = Storage.of(context, section);
    this.conditions = conditions;
    this.terms = new TermCompiler(context, conditions, scope);
    this.aggregates = new AggregateCompiler(context, conditions, section, scope);
  }

  /** The output of a job that states none. */
  static Output standardOutput(Context context, CurrentRecord record, Section firstInput) {
    var whole = new WholeRecord(context, record, Storage.LINES, firstInput.head());
    return Output.ofText(
        Output.STANDARD_OUTPUT, TextFormat.LINES, whole.layout(), List.of(), whole.at());
  }

  Output compile() {
    var settings = new Settings(context, section);
    Statement head = section.head();
    Layout layout = layout();
    var filters =
        new ArrayList<>(
            FilterCompiler.of(
                context, section, new TermCompiler(context, conditions, aggregates.filterScope())));
    Aggregation aggregation = aggregates.separate(layout, filters);
    context.symbols().add(section, scope);
    scope.own().stream().filter(name -> !aggregates.isOwn(name.symbol())).forEach(earlier::define);
    return new Output(
        storage.addresses().isEmpty() ? new Address.File("") : storage.addresses().getFirst(),
        storage.format(),
        storage.store(),
        layout,
        filters,
        aggregation,
        settings.whole(StatementKind.OUTSKIP, Long.MAX_VALUE, 0),
        settings.whole(StatementKind.OUTCOLLECT, Long.MAX_VALUE, Long.MAX_VALUE),
        Changes.of(context, section, layout, terms),
        captions(StatementKind.HEADREC),
        captions(StatementKind.FOOTREC),
        settings.rejects(),
        head.at());
  }

  private Layout layout() {
    if (!LayoutCompiler.hasLayout(section)) {
      aggregates.compile(List.of());
      return new WholeRecord(context, record, storage, section.head()).layout();
    }
    Layout.Items layout =
        new LayoutCompiler(context, section, storage, scope, terms)
            .compile(
                (spec, field) -> {
                  if (field != null) {
                    context.leaks().addField(spec, field, storage.naming());
                    if (storage.isDatabase()) {
                      context.noteImpliedName(spec, field.name(), storage);
                    }
                  }
                },
                aggregates);
    if (storage.isPlainText()) {
      Separators.warnOfMissing(context, layout.items());
    }
    return layout;
  }

  private List<Caption> captions(StatementKind kind) {
    var captions = new ArrayList<Caption>();
    for (Statement statement : section.all(kind)) {
      String text = context.values().text(statement.value());
      if (text != null) {
        List<Arguments.Item> items = statement.arguments().items();
        captions.add(new Caption(text, captionArguments(text, items.subList(1, items.size()))));
      }
    }
    return captions;
  }

  private List<Caption.Argument> captionArguments(String text, List<Arguments.Item> items) {
    int places = text.split("%s", -1).length - 1;
    if (items.size() > places) {
      context.error(items.get(places).head().span(), "the text has no %s for this argument");
    }
    var arguments = new ArrayList<Caption.Argument>();
    for (Arguments.Item item : items) {
      Token word = item.head();
      if (Words.CAPTION_ARGUMENTS.has(word.text())) {
        arguments.add(Caption.Argument.valueOf(word.word()));
      } else {
        context.report(Words.CAPTION_ARGUMENTS.unknown(word.span(), "argument", word.text()));
      }
    }
    return arguments;
  }
}
