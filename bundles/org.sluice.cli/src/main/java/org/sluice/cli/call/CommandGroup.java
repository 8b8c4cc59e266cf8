package org.sluice.cli.call;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that only has subcommands. Called alone, it lists them. */
public abstract class CommandGroup implements Callable<Integer> {
  protected final Streams streams;

  @Spec @Nullable CommandSpec spec;

  @Mixin HelpOption help = new HelpOption();

  protected CommandGroup(Streams streams) {
    this.streams = streams;
  }

  @Override
  public final Integer call() {
    requireNonNull(spec).commandLine().usage(streams.err());
    return ExitStatus.WRONG;
  }
}
