package org.sluice.ui.run;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line that {@code sluice run --progress-lines} writes to standard error.
 *
 * @param percent from 0 to 100, or -1 if the size of the input is unknown
 */
record ProgressLine(int percent, String activity) {
  private static final Pattern FORM = Pattern.compile("progress: (-1|\\d{1,3}) (.*)");

  static Optional<ProgressLine> parse(String line) {
    Matcher match = FORM.matcher(line);
    return match.matches()
        ? Optional.of(new ProgressLine(Integer.parseInt(match.group(1)), match.group(2)))
        : Optional.empty();
  }
}
