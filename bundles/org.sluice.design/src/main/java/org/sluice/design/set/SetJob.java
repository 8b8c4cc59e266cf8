package org.sluice.design.set;

import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Format;
import org.sluice.design.discover.SourceField;
import org.sluice.design.discover.SourceLayout;
import org.sluice.design.profile.Means;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.run.JobRun;
import org.sluice.lang.edit.FieldNames;

/** A job of the engine that writes columns of a source as a set. Values keep their spelling. */
public final class SetJob {
  private static final int PREVIEW_ROWS = 50;

  private final DataSource source;
  private final SourceLayout asText;
  private final SetRecipe recipe;
  private final Job job;

  /** Compiles the job, and reads nothing. */
  public SetJob(DataSource source, SourceLayout layout, SetRecipe recipe) {
    this.source = source;
    this.recipe = recipe;
    // A type that only a sample vouches for must not stop the job.
    this.asText =
        layout.withFields(
            layout.fields().stream()
                .map(field -> field.withType(ValueType.TEXT).withPersonal(false))
                .toList());
    this.job = source.compile(script(layout));
  }

  /** The first entries that a sample of the source gives. */
  public Preview preview() {
    return Preview.of(
        job, source.surroundings(), PREVIEW_ROWS, new Preview.Consent(false, true), () -> false);
  }

  /**
   * Writes the set, and returns the number of its entries.
   *
   * @param started gets the run before it starts, to follow or cancel it
   * @throws JobFailure also at a value that a set would misread
   */
  public long write(OutputStream out, Means means, Consumer<JobRun> started) {
    var guard = new SetGuard(out);
    var run = new JobRun(job, means.settings(source, guard));

    started.accept(run);
    try {
      return run.execute().sections().getLast().passed();
    } catch (JobFailure failure) {
      throw guard.misread().map(this::located).orElseGet(() -> withoutScriptAdvice(failure));
    }
  }

  private String script(SourceLayout layout) {
    List<SourceField> fields = recipe.columns().stream().map(layout.fields()::get).toList();
    var lines = new ArrayList<>(List.of("/INFILE=$SOURCE", asText.text()));
    if (layout.format() == Format.FIXED) {
      fields.forEach(field -> lines.add("/FIELD=(%s=trim(%<s))".formatted(field.name())));
    }
    lines.add(
        fields.stream()
            .limit(Math.max(1, fields.size() - 1))
            .map(field -> "isempty(" + field.name() + ")")
            .collect(Collectors.joining(" OR ", "/OMIT WHERE ", "")));
    lines.addAll(action(layout, fields));
    lines.add("/OUTFILE=stdout" + (recipe.limit() == null ? "" : " /OUTCOLLECT=" + recipe.limit()));
    for (int i = 0; i < fields.size(); i++) {
      lines.add(
          "/FIELD=(%s, POSITION=%s, SEPARATOR=\"\\t\")".formatted(fields.get(i).name(), i + 1));
    }
    return String.join("\n", lines);
  }

  /** Numbers go by their values, and then by their spelling, as the keys of a set match exactly. */
  private List<String> action(SourceLayout layout, List<SourceField> fields) {
    if (recipe.entries() == SetRecipe.Entries.AS_READ) {
      return List.of(recipe.limit() == null ? "" : "/INCOLLECT=" + recipe.limit(), "/REPORT");
    }
    var names = new FieldNames(layout.fields().stream().map(SourceField::name).toList());
    var lines = new ArrayList<String>();
    var sort = new StringBuilder("/SORT");
    for (SourceField field : fields) {
      if (field.type().kind() == Kind.NUMBER) {
        String value = names.next(field.name());
        lines.add(
            "/FIELD=(%s, TYPE=NUMERIC, IF isnumeric(%s) THEN %<s)".formatted(value, field.name()));
        sort.append(" /KEY=").append(value);
      }
      sort.append(" /KEY=").append(field.name());
    }
    lines.add(sort + (recipe.entries() == SetRecipe.Entries.DISTINCT ? " /NODUPLICATES" : ""));
    return lines;
  }

  /** The user has no script in which to frame a value. */
  private static JobFailure withoutScriptAdvice(JobFailure failure) {
    String message = String.valueOf(failure.getMessage());
    int advice = message.indexOf("; give the field a FRAME");
    return advice < 0
        ? failure
        : new JobFailure(message.substring(0, advice) + ", which no entry of a set can");
  }

  /** The guard sees only sorted lines, so the record is sought again in the source. */
  private JobFailure located(SetGuard.Misread misread) {
    int field = recipe.columns().get(misread.column());
    var places = new ArrayList<String>();
    source.scan(
        asText,
        batch -> {
          IntStream.range(0, batch.rows().count())
              .map(batch.rows()::get)
              .filter(
                  row ->
                      !batch.isBad(row)
                          && batch
                              .values(field)
                              .string(row)
                              .strip()
                              .equals(misread.value().strip()))
              .findFirst()
              .ifPresent(row -> places.add(batch.place(row)));
          return places.isEmpty();
        });
    String place = places.isEmpty() ? source.name() : places.getFirst();
    return new JobFailure(
        place + ": field " + asText.fields().get(field).name() + ": " + misread.reason());
  }
}
