package org.sluice.design.rule;

import static org.sluice.design.rule.RuleKind.FAKE_VALUE;
import static org.sluice.design.rule.RuleKind.GENERALIZATION;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.engine.eval.Effect;
import org.sluice.engine.function.FunctionSpec;
import org.sluice.engine.function.Functions;
import org.sluice.engine.function.Parameter;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Secret;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.ValueType;

/** One form of a function, as a kind of rule offers it. */
public final class RuleMethod {
  private static final Span NOWHERE = new Span("", 1, 1, 0, 0);
  private static final Pattern RANGE_OF_DAYS = Pattern.compile("^[^=]*\\d{4}-\\d\\d-");

  private final RuleKind kind;
  private final String label;
  private final Operand operand;
  private final FunctionCall start;
  private final FunctionSpec spec;

  RuleMethod(RuleKind kind, String label, Operand operand, FunctionCall start) {
    this.kind = kind;
    this.label = label;
    this.operand = operand;
    this.start = start;
    this.spec =
        Functions.named(start.function()).stream()
            .filter(form -> isFormOf(form, start, kind.protects() ? 1 : 0))
            .findFirst()
            .orElseThrow();
  }

  /** The method that makes such calls. */
  public static Optional<RuleMethod> of(FunctionCall call) {
    return RuleMethods.ALL.stream().filter(method -> method.makes(call)).findFirst();
  }

  private boolean makes(FunctionCall call) {
    return call.function().equals(spec.name())
        && isFormOf(spec, call, skipped())
        && (kind != GENERALIZATION
            || RANGE_OF_DAYS.matcher(call.arguments().getFirst()).find()
                == (operand == Operand.DAY));
  }

  private static boolean isFormOf(FunctionSpec form, FunctionCall call, int skipped) {
    List<String> arguments = call.arguments();
    return form.accepts(skipped + arguments.size())
        && IntStream.range(0, arguments.size())
            .allMatch(i -> admits(form.parameter(skipped + i), arguments.get(i)));
  }

  private static boolean admits(Parameter parameter, String argument) {
    return parameter.takes() != Parameter.Takes.KEY
        && (parameter.choices().isEmpty()
            || parameter.choices().contains(argument.toUpperCase(Locale.ROOT)));
  }

  public RuleKind kind() {
    return kind;
  }

  public String label() {
    return label;
  }

  public String help() {
    return spec.summary();
  }

  /** A call with sensible arguments. */
  public FunctionCall start() {
    return start;
  }

  public boolean fits(DataType type) {
    return operand.fits(type);
  }

  /** What a user fills in: the parameters after the field, without the key. */
  public List<Parameter> parameters() {
    return spec.parameters().subList(skipped(), spec.parameters().size() - (takesKey() ? 1 : 0));
  }

  /** Whether the last parameter takes a list of values. */
  public boolean endsWithList() {
    return spec.repeated() == 1;
  }

  public boolean takesKey() {
    return spec.endsWithKey(spec.parameters().size());
  }

  /** Whether a call that names no key uses the user's, as all do but the plain hashes. */
  public boolean usesOwnKey() {
    return takesKey() && effect(start) != Effect.HASHES_WITHOUT_KEY;
  }

  /** The words for a parameter as this method spells them; an empty one if it is optional. */
  public List<String> choices(int index) {
    Parameter parameter = parameter(index);
    boolean lowerCase = kind == FAKE_VALUE;
    return Stream.concat(
            parameter.optional() ? Stream.of("") : Stream.empty(),
            parameter.choices().stream()
                .map(word -> lowerCase ? word.toLowerCase(Locale.ROOT) : word))
        .toList();
  }

  /**
   * The call for what a user has entered. Optional parameters that are left empty at the end are
   * left out.
   *
   * @param entries one for each parameter; that of a list has a value on each line
   */
  public FunctionCall call(List<String> entries, String key) {
    var arguments = new ArrayList<>(entries);
    if (endsWithList() && !arguments.getLast().isBlank()) {
      arguments.addAll(arguments.removeLast().lines().filter(line -> !line.isBlank()).toList());
    }
    int count = arguments.size();
    for (int i = count - 1; i >= 0 && isLeftOut(arguments, i); i--) {
      count = spec.accepts(skipped() + i) ? i : count;
    }
    return new FunctionCall(spec.name(), arguments.subList(0, count), key);
  }

  /** An optional word that is not chosen takes what belongs to it along. */
  private boolean isLeftOut(List<String> arguments, int index) {
    return IntStream.rangeClosed(0, index)
            .anyMatch(i -> arguments.get(i).isEmpty() && !parameter(i).choices().isEmpty())
        || arguments.get(index).isEmpty();
  }

  /** The reverse of {@link #call}. */
  public List<String> entries(FunctionCall call) {
    List<String> arguments = call.arguments();
    int count = parameters().size();
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                arguments.stream()
                    .skip(i)
                    .limit(endsWithList() && i == count - 1 ? arguments.size() : 1)
                    .collect(Collectors.joining("\n")))
        .toList();
  }

  /** What the call does for the protection of its field. */
  Effect effect(FunctionCall call) {
    List<Expr> arguments =
        Stream.concat(Stream.of(""), call.arguments().stream())
            .<Expr>map(RuleMethod::literal)
            .toList();
    var key = call.key().isEmpty() ? null : new Secret(call.key());
    return spec.effect()
        .apply(new Expr.Call(spec.name(), 0, arguments, key, ValueType.TEXT, NOWHERE));
  }

  static Expr.Literal literal(String text) {
    return new Expr.Literal(text, ValueType.TEXT, NOWHERE);
  }

  SampleField sample() {
    return operand.sample();
  }

  boolean readsField() {
    return kind.protects();
  }

  boolean givesText() {
    List<Expr> field = List.of(new Expr.Literal("", sample().type(), NOWHERE));
    return spec.result().apply(field).kind() == Kind.TEXT;
  }

  Parameter parameter(int index) {
    return spec.parameter(skipped() + index);
  }

  /** A mask without a character deletes. */
  boolean mayBeEmpty(int index) {
    return parameter(index).name().equals("character");
  }

  private int skipped() {
    return readsField() ? 1 : 0;
  }
}
