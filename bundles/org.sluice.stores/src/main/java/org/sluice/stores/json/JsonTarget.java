package org.sluice.stores.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.sink.Sink;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.store.RecordTarget;
import org.sluice.engine.store.WriteRequest;
import org.sluice.engine.write.OutputCharset;

/** A JSON file that a run writes: an array with one object a line, or those lines alone. */
final class JsonTarget implements RecordTarget {
  private static final int BUFFER = 1 << 18;
  private static final String LINE_END = System.lineSeparator();

  private final String name;
  private final List<Template> templates;
  private final Charset charset;
  private final OutputCharset encoding;
  private final boolean lines;
  private final byte[] separator;
  private final Sink sink;
  private final Sink.Writer writer;
  private byte[] buffer = Bytes.allocate(BUFFER);
  private int used;
  private byte[] beforeNext;

  JsonTarget(List<WriteRequest> sections, Targets targets) {
    Output first = sections.getFirst().output();
    name = first.path();
    templates = sections.stream().map(Template::new).toList();
    charset = first.format().encoding();
    encoding = new OutputCharset(first.format());
    for (WriteRequest section : sections) {
      if (!section.output().format().encoding().equals(charset)) {
        throw new PlanException(
            section.output().at(), "the layouts of " + name + " must state the same /CHARSET");
      }
    }
    lines =
        name.toLowerCase(Locale.ROOT)
            .matches(".*\\.(jsonl|ndjson)(\\.gz)?|.*(?<!\\.json|\\.json\\.gz)/");
    separator = (lines ? LINE_END : "," + LINE_END).getBytes(UTF_8);
    boolean append = sections.stream().anyMatch(section -> section.output().append());
    var old = new OldContent(name, first.format(), targets);
    Targets.Mode mode = append && lines ? Targets.Mode.APPEND : Targets.Mode.REPLACE;
    sink = targets.open(name, mode, this::opening, encode("\n"));
    writer = sink.writer();
    if (append && lines) {
      old.requireLines();
    }
    boolean continued = append && !lines && old.copyElements(text -> sink.write(encode(text)));
    beforeNext = continued ? separator : (lines ? "" : "[" + LINE_END).getBytes(UTF_8);
  }

  @Override
  public Node<Texts> encoder(int section, Scope scope) {
    return templates.get(section).bind(scope);
  }

  @Override
  public void write(int section, Texts records, int row) {
    buffer = Bytes.grow(buffer, (long) used + beforeNext.length + records.length(row));
    System.arraycopy(beforeNext, 0, buffer, used, beforeNext.length);
    used = records.copyTo(row, buffer, used + beforeNext.length);
    beforeNext = separator;
    if (used >= BUFFER) {
      flush();
    }
  }

  @Override
  public void finish() {
    flush();
    if (Arrays.equals(beforeNext, separator)) {
      sink.write(encode(lines ? LINE_END : LINE_END + "]" + LINE_END));
    } else if (!lines) {
      sink.write(encode("[]" + LINE_END));
    }
  }

  @Override
  public @Nullable Sink lines() {
    return lines ? sink : null;
  }

  private void flush() {
    if (charset.equals(UTF_8)) {
      writer.prepare(buffer, used);
      writer.write();
    } else {
      sink.write(encode(escapeUnknown(new String(buffer, 0, used, UTF_8))));
    }
    used = 0;
  }

  /** Only a string can hold a character that the charset lacks, and there it can be escaped. */
  private String escapeUnknown(String text) {
    CharsetEncoder encoder = charset.newEncoder();
    if (encoder.canEncode(text)) {
      return text;
    }
    var escaped = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      if (encoder.canEncode(character)) {
        escaped.append(character);
      } else {
        escaped.append("\\u").append(HexFormat.of().toHexDigits(character));
      }
    }
    return escaped.toString();
  }

  private byte[] opening(byte[] tail) {
    if (tail.length == 0) {
      return encoding.mark();
    }
    byte[] end = encode("\n");
    boolean ended =
        Arrays.equals(tail, Math.max(0, tail.length - end.length), tail.length, end, 0, end.length);
    return encode(ended ? "" : LINE_END);
  }

  private byte[] encode(String text) {
    return encoding.encode(text, name);
  }
}
