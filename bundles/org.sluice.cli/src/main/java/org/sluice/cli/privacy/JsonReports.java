package org.sluice.cli.privacy;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import org.sluice.design.dataclass.Finding;
import org.sluice.design.profile.Bar;
import org.sluice.design.profile.ColumnProfile;
import org.sluice.design.profile.Profile;
import org.sluice.design.risk.Risk;

/** Spells a profile or a risk as JSON. */
final class JsonReports {
  private JsonReports() {}

  @FunctionalInterface
  private interface Members<T> {
    void write(JsonGenerator json, T value) throws IOException;
  }

  static String of(Profile profile) {
    return document(profile, JsonReports::profile);
  }

  static String of(Risk risk) {
    return document(risk, JsonReports::risk);
  }

  private static void profile(JsonGenerator json, Profile profile) throws IOException {
    json.writeStringField("source", profile.source());
    json.writeNumberField("rows", profile.rows());
    array(json, "columns", profile.columns(), JsonReports::column);
  }

  private static void column(JsonGenerator json, ColumnProfile column) throws IOException {
    Finding finding = column.finding();
    ColumnProfile.Range range = column.range();
    ColumnProfile.Lengths lengths = column.lengths();
    json.writeStringField("name", column.name());
    json.writeStringField("type", column.type().name());
    json.writeNumberField("nulls", column.nulls());
    json.writeNumberField("distinct", column.distinct().count());
    json.writeBooleanField("distinctIsExact", column.distinct().exact());
    json.writeNumberField("misfits", column.misfits());
    json.writeStringField("dataClass", finding == null ? null : finding.dataClass().name());
    json.writeStringField("reason", finding == null ? null : finding.reason());
    json.writeStringField("min", range == null ? null : range.least());
    json.writeStringField("max", range == null ? null : range.greatest());
    json.writePOJOField("minLength", lengths == null ? null : lengths.shortest());
    json.writePOJOField("maxLength", lengths == null ? null : lengths.longest());
    json.writePOJOField("averageLength", lengths == null ? null : lengths.average());
    array(json, "patterns", column.patterns(), JsonReports::bar);
    json.writeStringField("histogramOf", column.histogram().kind().name());
    array(json, "histogram", column.histogram().bars(), JsonReports::bar);
  }

  private static void bar(JsonGenerator json, Bar bar) throws IOException {
    json.writeStringField("value", bar.value());
    if (bar.below() != null) {
      json.writeStringField("below", bar.below());
    }
    json.writeNumberField("count", bar.count());
  }

  private static void risk(JsonGenerator json, Risk risk) throws IOException {
    json.writeNumberField("records", risk.records());
    json.writeNumberField("k", risk.k());
    json.writePOJOField("l", risk.l());
    json.writeNumberField("classes", risk.classes());
    json.writeNumberField("uniques", risk.uniques());
    json.writeNumberField("highestRisk", risk.highestRisk());
    json.writeNumberField("averageRisk", risk.averageRisk());
    array(json, "classSizes", risk.sizes(), JsonReports::sizes);
  }

  private static void sizes(JsonGenerator json, Risk.Sizes sizes) throws IOException {
    json.writeNumberField("from", sizes.from());
    json.writeNumberField("to", sizes.to());
    json.writeNumberField("classes", sizes.classes());
    json.writeNumberField("records", sizes.records());
  }

  private static <T> void array(JsonGenerator json, String name, List<T> items, Members<T> members)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (T item : items) {
      object(json, item, members);
    }
    json.writeEndArray();
  }

  private static <T> void object(JsonGenerator json, T value, Members<T> members)
      throws IOException {
    json.writeStartObject();
    members.write(json, value);
    json.writeEndObject();
  }

  private static <T> String document(T value, Members<T> members) {
    var text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.setPrettyPrinter(
          new DefaultPrettyPrinter(
              Separators.createDefaultInstance()
                  .withObjectFieldValueSpacing(Separators.Spacing.AFTER)));
      object(json, value, members);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}
