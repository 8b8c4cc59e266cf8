package org.sluice.cli.call;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Stack;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Adds a {@code -D NAME=value} to its map. Picocli would move some of the value's quotes. */
public final class VariableSetting implements IParameterConsumer {
  @Override
  public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
    String[] parts = (args.isEmpty() ? "" : args.pop()).split("=", 2);
    if (parts.length < 2) {
      throw new ParameterException(command.commandLine(), "-D: expected NAME=value");
    }
    var variables = new LinkedHashMap<>(option.<Map<String, String>>getValue());
    variables.put(parts[0], parts[1]);
    option.setValue(variables);
  }
}
