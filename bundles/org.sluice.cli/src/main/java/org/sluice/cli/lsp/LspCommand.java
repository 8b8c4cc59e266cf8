package org.sluice.cli.lsp;

import java.util.concurrent.Callable;
import org.sluice.cli.Version;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.Streams;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code sluice lsp}. */
@Command(
    name = "lsp",
    description = {
      "Serves the script editor's features to other editors.",
      "It speaks the Language Server Protocol over standard input and output."
    },
    footer = {
      "  sluice lsp",
      "  In Neovim: vim.lsp.start({ name = 'sluice', cmd = { 'sluice', 'lsp' } })"
    })
public final class LspCommand implements Callable<Integer> {
  private final Streams streams;

  @Option(names = "--stdio", description = "Changes nothing; some editors always pass it.")
  boolean stdio;

  @Mixin HelpOption help = new HelpOption();

  public LspCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    boolean orderly = ScriptServer.serve(streams.in(), streams.out(), Version.number());
    return orderly ? ExitStatus.DONE : ExitStatus.FAILED;
  }
}
