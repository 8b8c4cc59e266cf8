package org.sluice.design.rule;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sluice.engine.fake.FakeKind;
import org.sluice.engine.function.Parameter;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Secret;
import org.sluice.lang.edit.Quoting;

/**
 * A function of the catalog.
 *
 * @param arguments those after the field, and without the key
 * @param key {@code env:NAME}, {@code file:path}, or empty for none
 */
public record FunctionCall(String function, List<String> arguments, String key) implements Recipe {
  static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
  private static final Pattern KEY = Pattern.compile("|env:[A-Za-z_]\\w*|file:.+");

  public FunctionCall {
    arguments = List.copyOf(arguments);
  }

  public static FunctionCall of(String function, String... arguments) {
    return new FunctionCall(function, List.of(arguments), "");
  }

  public FunctionCall withKey(String other) {
    return new FunctionCall(function, arguments, other);
  }

  /** FunctionCall this only on what has no {@link #flaw}, or came from {@link RuleMethod#call}. */
  public RuleMethod method() {
    return RuleMethod.of(this).orElseThrow();
  }

  @Override
  public RuleKind kind() {
    return method().kind();
  }

  @Override
  public boolean fits(DataType type) {
    return method().fits(type);
  }

  @Override
  public boolean isSet() {
    return false;
  }

  @Override
  public boolean givesText() {
    return method().givesText();
  }

  @Override
  public String spell(String field) {
    RuleMethod method = method();
    var spelt = new StringJoiner(", ", function + "(", ")");
    if (method.readsField()) {
      spelt.add(field);
    }
    for (int i = 0; i < arguments.size(); i++) {
      String argument = arguments.get(i);
      boolean bare =
          method.parameter(i).takes() == Parameter.Takes.NUMBER
              && NUMBER.matcher(argument).matches();
      spelt.add(bare ? argument : Quoting.string(argument));
    }
    if (!key.isEmpty()) {
      spelt.add(Quoting.string(key));
    }
    return spelt.toString();
  }

  @Override
  public Optional<String> flaw() {
    Optional<RuleMethod> method = RuleMethod.of(this);
    if (method.isEmpty() || !(key.isEmpty() || method.get().takesKey())) {
      return Optional.of("No rule calls " + function + " with such arguments.");
    }
    if (!KEY.matcher(key).matches()) {
      return Optional.of("A rule never holds a key: name the variable or the file that does.");
    }
    return IntStream.range(0, arguments.size())
        .filter(i -> arguments.get(i).isEmpty() && !method.get().mayBeEmpty(i))
        .mapToObj(i -> "Enter the " + method.get().parameter(i).name() + ".")
        .findFirst();
  }

  @Override
  public Recipe moved(Path from, Path to) {
    String keyFile = new Secret(key).after(Secret.FILE);
    boolean ofSetFile =
        kind() == RuleKind.PSEUDONYM && FakeKind.named(arguments.getFirst()).isEmpty();
    return new FunctionCall(
        function,
        ofSetFile
            ? List.of(unlikeFakeKind(RecipeParts.move(arguments.getFirst(), from, to)))
            : arguments,
        keyFile == null ? key : Secret.FILE + RecipeParts.move(keyFile, from, to));
  }

  private static String unlikeFakeKind(String path) {
    return FakeKind.named(path).isPresent() ? "./" + path : path;
  }
}
