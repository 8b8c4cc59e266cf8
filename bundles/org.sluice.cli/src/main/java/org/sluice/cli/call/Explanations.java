package org.sluice.cli.call;

import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.source.Volumes;
import org.sluice.lang.diagnostic.Spelling;
import org.sluice.lang.source.FileKind;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words for what went wrong, in terms of the call that the user made. */
public final class Explanations {

  private Explanations() {}

  public static String ofUnknownCommand(String word, CommandLine sluice) {

    String better =
        FileKind.isJob(Path.of(word))
            ? "run " + word
            : Spelling.closest(word, sluice.getSubcommands().keySet());
    return word
        + " is not a command"
        + (better == null ? "" : "; did you mean sluice " + better + "?");
  }

  /** Leaves out picocli's talk of indexes and invalid values. */
  static String of(ParameterException mistake) {
    String option =
        mistake.getArgSpec() instanceof OptionSpec spec ? spec.longestName() + ": " : "";
    if (mistake.getCause() instanceof TypeConversionException cause) {
      return option + cause.getMessage();
    }
    if (mistake instanceof UnmatchedArgumentException extra && !extra.isUnknownOption()) {
      return "'" + extra.getUnmatched().getFirst() + "' is one argument too many";
    }

    return String.valueOf(mistake.getMessage());
  }

  /**
   * Where a relative path starts depends on the call, so a missing file says where it was sought.
   */
  static String of(JobFailure failure) {
    if (failure.getCause() instanceof NoSuchFileException missing
        && missing.getFile() != null
        && !Volumes.isUrl(missing.getFile())) {
      Path folder = Path.of(missing.getFile()).toAbsolutePath().normalize().getParent();
      return failure.getMessage() + " (looked in " + folder + ")";
    }
    return String.valueOf(failure.getMessage());
  }
}
