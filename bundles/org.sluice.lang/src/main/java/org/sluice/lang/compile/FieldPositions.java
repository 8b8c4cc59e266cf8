package org.sluice.lang.compile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.FieldPlaces;
import org.sluice.engine.plan.Placement;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.ValueType;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.source.Limits;
import org.sluice.lang.symbols.Symbol;

/** Works out where the fields of an input stand in its records. */
final class FieldPositions {
  private final Context context;
  private final Storage storage;
  private final String alias;
  private final Map<FieldSpec, Source> sources = new HashMap<>();
  private final FieldPlaces personal;
  private String separator = "";
  private String frame = "";

  FieldPositions(Context context, Storage storage, String alias, List<FieldSpec> all) {
    this.context = context;
    this.storage = storage;
    this.alias = alias;
    List<FieldSpec> specs = all.stream().filter(FieldSpec::isPlainName).toList();
    if (storage.isCsv()) {
      separator = shared(specs, AttributeKind.SEPARATOR, FieldSpec::separator, ",");
      boolean unframed =
          !specs.isEmpty() && specs.stream().allMatch(spec -> "".equals(spec.frame()));
      frame = unframed ? "" : shared(specs, AttributeKind.FRAME, FieldSpec::frame, "\"");
    }
    var marked = new ArrayList<Source>();
    if (storage.store() != null) {
      String unstated =
          all.stream()
                  .allMatch(
                      spec -> spec.has(AttributeKind.SIZE) && spec.has(AttributeKind.POSITION))
              ? ""
              : "\t";
      separator =
          all.stream()
              .map(FieldSpec::separator)
              .filter(each -> !each.isEmpty())
              .findFirst()
              .orElse(unstated);
    }
    FieldSpec previous = null;
    for (FieldSpec spec : specs) {
      Source source = locate(spec, previous);
      sources.put(spec, source);
      if (spec.has(AttributeKind.PERSONAL)) {
        marked.add(source);
      }
      previous = spec;
    }
    personal = new FieldPlaces(marked);
  }

  Symbol define(FieldSpec spec) {
    String name = name(spec);
    Source source = requireNonNull(sources.get(spec));
    ValueType type = FieldTypes.of(context, spec, ValueType.TEXT, storage.decimalComma());
    Token written = requireNonNull(spec.nameToken());
    Span at = written.source().span(written.end() - name.length(), written.end());
    Field field =
        type == null ? null : context.newField(name, type, source, personal.overlap(source), at);
    context.noteImpliedName(spec, name, storage);
    if (field != null && field.personal() && !spec.has(AttributeKind.PERSONAL)) {
      context.leaks().addOverlapping(field);
    }
    return context
        .symbols()
        .declare(new Symbol(Symbol.Kind.FIELD, name, List.of(at), spec.statement(), field));
  }

  /** Where a field of this input goes in an output that has no fields of its own. */
  Placement placement(Field field, FieldSpec spec) {
    return switch (field.source()) {
      case Source.Delimited at ->
          new Placement(at.position(), at.separator(), at.frame(), null, " ", null);
      case Source.Fixed at -> spec.placement(at.position(), "");
      case Source.Named at ->
          separator.isEmpty()
              ? spec.placement(at.position(), "")
              : new Placement(spec.position(), separator, spec.frame(), null, " ", null);
      case Source.Derived _, Source.Gathered _ ->
          spec.placement(
              spec.position(), spec.separator().isEmpty() ? separator : spec.separator());
    };
  }

  private String name(FieldSpec spec) {
    String written = spec.name();
    boolean qualified = written.regionMatches(true, 0, alias + ".", 0, alias.length() + 1);
    return qualified ? written.substring(alias.length() + 1) : written;
  }

  /** A CSV file has one separator and one frame, which any of its fields may state. */
  private String shared(
      List<FieldSpec> specs,
      AttributeKind kind,
      Function<FieldSpec, @Nullable String> reader,
      String unstated) {
    String found = "";
    for (FieldSpec spec : specs) {
      String stated = requireNonNullElse(reader.apply(spec), "");
      if (found.isEmpty()) {
        found = stated;
      } else if (!stated.isEmpty() && !stated.equals(found)) {
        context.error(spec.at(kind), "the fields of a CSV input must have the same " + kind);
      }
    }
    return found.isEmpty() ? unstated : found;
  }

  private Source locate(FieldSpec spec, @Nullable FieldSpec previous) {
    Source before = sources.get(previous);
    Integer position = spec.position();
    if (storage.store() != null) {
      int next = before instanceof Source.Named last ? last.position() + 1 : 1;
      return new Source.Named(
          storage.outsideName(spec, name(spec)), requireNonNullElse(position, next));
    }
    boolean follows = position == null && before instanceof Source.Delimited;
    if (!storage.isCsv()) {
      if (spec.separator().isEmpty() && !follows) {
        return fixed(spec, position, previous);
      }
      separator = spec.separator().isEmpty() ? separator : spec.separator();
      frame = requireNonNullElse(spec.frame(), "");
    }
    if (separator.contains("\n")
        || separator.contains("\r")
        || (!frame.isEmpty() && separator.contains(frame))) {
      context.error(
          spec.at(AttributeKind.SEPARATOR), "a SEPARATOR cannot hold a line end or the FRAME");
    }
    int next = before instanceof Source.Delimited last ? last.position() + 1 : 1;
    return new Source.Delimited(
        requireNonNullElse(position, next),
        separator,
        frame,
        storage.outsideName(spec, name(spec)));
  }

  private Source fixed(FieldSpec spec, @Nullable Integer position, @Nullable FieldSpec previous) {
    if (storage.known() && !spec.has(AttributeKind.SEPARATOR)) {
      checkFixed(spec, position, previous);
    }
    long next =
        sources.get(previous) instanceof Source.Fixed(int start, Integer size) && size != null
            ? (long) start + size
            : 1;
    if (position == null && next > Limits.RECORD_SIZE) {
      context.error(spec.at(), spec.name() + " starts beyond the limit of 64 MiB for a record");
    }
    return new Source.Fixed(
        position != null ? position : (int) Math.min(next, Limits.RECORD_SIZE), spec.size());
  }

  private void checkFixed(
      FieldSpec spec, @Nullable Integer position, @Nullable FieldSpec previous) {
    if (!requireNonNullElse(spec.frame(), "").isEmpty()) {
      context.error(spec.at(AttributeKind.FRAME), "in an input, FRAME needs a SEPARATOR");
    }
    if (previous == null || previous.statement().damaged()) {
      return;
    }
    boolean hasPosition = spec.has(AttributeKind.POSITION) && !spec.takesNextPosition();
    if (previous.has(AttributeKind.SEPARATOR) || suggestsFields(sources.get(previous), position)) {
      if (hasPosition && !spec.has(AttributeKind.SIZE)) {
        context.warning(
            spec.at(),
            spec.name() + " has no SEPARATOR, so its POSITION counts columns, not fields");
      }
    } else if (!hasPosition && !previous.has(AttributeKind.SIZE)) {
      context.error(
          spec.at(),
          "the place of %s is unknown: give it a POSITION, or give %s a SIZE or a SEPARATOR"
              .formatted(spec.name(), previous.name()));
    }
  }

  /** Whether a position after this source was probably meant as the number of a field. */
  private static boolean suggestsFields(@Nullable Source before, @Nullable Integer position) {
    return before instanceof Source.Delimited
        || (before instanceof Source.Fixed(int start, Integer size)
            && size == null
            && position != null
            && position == start + 1);
  }
}
