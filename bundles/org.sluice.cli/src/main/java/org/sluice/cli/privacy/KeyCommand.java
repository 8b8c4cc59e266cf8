package org.sluice.cli.privacy;

import org.sluice.cli.call.CommandGroup;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.Streams;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.secret.UserKey;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code sluice key}. */
@Command(
    name = "key",
    description = {
      "Makes your key, or shows its fingerprint.",
      "Jobs use this key wherever a function names none, unless SLUICE_KEY is set."
    },
    synopsisSubcommandLabel = "COMMAND",
    footer = {"  sluice key new", "  sluice key fingerprint"})
public final class KeyCommand extends CommandGroup {
  public KeyCommand(Streams streams) {
    super(streams);
  }

  @Command(
      name = "new",
      description = "Writes a random key that only you can read. Never replaces one.",
      footer = "  sluice key new")
  int create(@Mixin HelpOption ownHelp) {
    UserKey key = UserKey.of(System::getenv);
    key.create();
    streams
        .err()
        .println("Wrote " + key.file() + ", with the fingerprint " + key.fingerprint() + ".");
    streams
        .err()
        .println("Back it up: without it, nothing that it has encrypted can be read again.");
    return ExitStatus.DONE;
  }

  @Command(
      name = "fingerprint",
      description = "Prints the fingerprint of your key file, for /KEY_CHECK.",
      footer = "  sluice key fingerprint")
  int fingerprint(@Mixin HelpOption ownHelp) {
    UserKey key = UserKey.of(System::getenv);
    if (!key.exists()) {
      throw new JobFailure("there is no key in " + key.file() + "; make one with 'sluice key new'");
    }
    streams.text().println(key.fingerprint());
    return ExitStatus.DONE;
  }
}
