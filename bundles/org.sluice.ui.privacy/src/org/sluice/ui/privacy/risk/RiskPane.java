package org.sluice.ui.privacy.risk;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.sluice.design.discover.Discovery;
import org.sluice.design.profile.Means;
import org.sluice.design.risk.Question;
import org.sluice.design.risk.Risk;
import org.sluice.design.risk.RiskScorer;
import org.sluice.ui.TextTable;
import org.sluice.ui.privacy.chart.Chart;
import org.sluice.ui.privacy.chart.RowBars;
import org.sluice.ui.privacy.measure.PassBar;
import org.sluice.ui.privacy.measure.SourceInput;
import org.sluice.ui.wizards.page.Latest;

/** The question on the left, and on the right its answer, before and after generalising. */
final class RiskPane extends Composite {
  private final SourceInput input;
  private final Latest<Start> opening;
  private final PassBar<Answer> bar;
  private final QuestionPanel panel;
  private final TextTable<Measure> measures;
  private final Chart chart;
  private SourceInput.@Nullable Opened opened;
  private @Nullable Answer last;

  private record Start(SourceInput.Opened opened, Question proposed) {}

  /** There is no risk after, if nothing is generalised. */
  private record Answer(Question question, Risk before, @Nullable Risk after) {}

  private record Measure(String name, String before, String after) {}

  RiskPane(Composite parent, SourceInput input) {
    super(parent, SWT.NONE);
    this.input = input;
    GridLayoutFactory.swtDefaults().applyTo(this);
    bar = new PassBar<>(this, "Score the risk of " + input.getName(), this::again, this::show);
    var thirds = new SashForm(this, SWT.HORIZONTAL);
    thirds.setSashWidth(8);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(thirds);
    panel = new QuestionPanel(thirds, this::score);

    measures = new TextTable<>(thirds);
    measures.addColumn("Measure", Measure::name);
    measures.addColumn("Before", Measure::before);
    measures.addColumn("After", Measure::after);
    chart = new Chart(thirds);
    thirds.setWeights(33, 36, 31);
    opening = new Latest<>("Open " + input.getName(), this, this::begin, bar::fail);
    again();
  }

  @Override
  public boolean setFocus() {
    return panel.setFocus();
  }

  private void again() {
    last = null;
    if (opened != null) {
      score();
      return;
    }
    bar.stop("Opening…");
    opening.ask(
        () -> {
          SourceInput.Opened source = input.open();
          Discovery found = source.found();
          return new Start(
              source, Question.proposed(found.layout(), found.personal(source.source())));
        });
  }

  private void begin(Start start) {
    opened = start.opened();
    panel.show(start.opened().found().layout().fields(), start.proposed());
    score();
  }

  private void score() {
    SourceInput.Opened source = opened;
    Question question = panel.question();
    measures.show(List.of());
    chart.clear();
    if (source == null || question.quasi().isEmpty()) {
      bar.stop("Tick the columns that someone might know about a person.");
      return;
    }
    Risk known =
        last != null && last.question().plain().equals(question.plain()) ? last.before() : null;
    bar.start(
        pass -> {
          Function<Question, Risk> riskOf =
              asked ->
                  pass.measure(
                      new RiskScorer(
                          source.source(), source.found().layout(), asked, Means.modest()));
          Risk before = known == null ? riskOf.apply(question.plain()) : known;
          return new Answer(
              question, before, question.equals(question.plain()) ? null : riskOf.apply(question));
        });
  }

  private void show(Answer answer) {
    last = answer;
    Risk after = answer.after();
    Map<String, String> later = after == null ? Map.of() : after.measures();
    measures.show(
        answer.before().measures().entrySet().stream()
            .map(
                each ->
                    new Measure(
                        each.getKey(), each.getValue(), later.getOrDefault(each.getKey(), "")))
            .toList());
    chart.show(
        "Records by class size",
        after == null
            ? RowBars.of(answer.before().bars(), answer.before().records())
            : RowBars.comparing(answer.before().bars(), after.bars()));
    bar.stop(
        after == null
            ? answer.before().summary()
            : after.summary().replaceFirst("\\.$", ", after generalising."));
  }
}
