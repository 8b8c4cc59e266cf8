package org.sluice.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.JobOptions;
import org.sluice.engine.sink.Sink;
import org.sluice.engine.sink.Targets;

/** The {@code /AUDIT} file, which gains a line of JSON for each run, whatever its result. */
final class AuditLog {
  private final String name;
  private final JobOptions options;
  private final Instant start;
  private final Targets own;
  private final Sink sink;

  AuditLog(String name, JobOptions options, RunSettings settings, Instant start) {
    this.name = name;
    this.options = options;
    this.start = start;
    this.own = new Targets(settings.directory(), settings.standardOutput());
    this.sink = own.open(name, Targets.Mode.APPEND);
  }

  /** A failure's message may quote data, so the line only says that there was one. */
  void record(String result, @Nullable Summary summary, Consumer<String> notes) {
    var sections = new StringJoiner(",", "[", "]");
    for (Summary.Section section :
        summary == null ? List.<Summary.Section>of() : summary.sections()) {
      sections.add(json(section));
    }
    String line =
        String.format(
            Locale.ROOT,
            "{\"user\":%s,\"started\":\"%s\",\"milliseconds\":%d,\"script\":%s,\"sha256\":%s,\"result\":\"%s\",\"sections\":%s}\n",
            quoted(System.getProperty("user.name", "")),
            start.truncatedTo(ChronoUnit.MILLIS),
            Duration.between(start, Instant.now()).toMillis(),
            quoted(options.script()),
            quoted(options.scriptHash()),
            result,
            sections);
    try (own) {
      sink.write(line.getBytes(UTF_8));
      own.commit();
    } catch (JobFailure failure) {
      notes.accept("the run is not recorded in " + name + ": " + failure.getMessage());
    }
  }

  void discard() {
    own.close();
  }

  private static String json(Summary.Section section) {
    return String.format(
        Locale.ROOT,
        "{\"role\":\"%s\",\"name\":%s,\"read\":%d,\"filtered\":%d,\"rejected\":%d,\"passed\":%d}",
        section.role().name().toLowerCase(Locale.ROOT),
        quoted(section.name()),
        section.read(),
        section.filtered(),
        section.rejected(),
        section.passed());
  }

  private static String quoted(String text) {
    var quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next < ' ') {
        quoted.append("\\u").append(HexFormat.of().toHexDigits(next));
      } else {
        quoted.append(next == '"' || next == '\\' ? "\\" : "").append(next);
      }
    }
    return quoted.append('"').toString();
  }
}
