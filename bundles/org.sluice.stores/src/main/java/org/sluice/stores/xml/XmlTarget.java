package org.sluice.stores.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.store.RecordTarget;
import org.sluice.engine.store.TargetColumn;
import org.sluice.engine.store.WriteRequest;
import org.sluice.engine.write.OutputCharset;
import org.sluice.stores.file.AppendLock;
import org.sluice.stores.xml.XmlLayout.Element;

/** One document that is being written, with a record on each line. */
final class XmlTarget implements RecordTarget {
  private static final String LINE_END = System.lineSeparator();

  private final List<WriteRequest> sections;
  private final List<XmlLayout> layouts;
  private final String file;
  private final Charset encoding;
  private final OutputCharset charset;
  private final OutputStream out;
  private String ending;

  XmlTarget(List<WriteRequest> sections, Targets targets) {
    this.sections = sections;
    this.layouts = sections.stream().map(XmlLayout::new).toList();
    Output first = sections.getFirst().output();
    this.file = first.path();
    this.encoding = first.format().encoding();
    this.charset = new OutputCharset(first.format());
    List<String> wrappers = wrapperNames(0);
    for (int i = 1; i < sections.size(); i++) {
      Output other = sections.get(i).output();
      if (!wrapperNames(i).equals(wrappers) || !other.format().encoding().equals(encoding)) {
        throw new PlanException(
            other.at(),
            "the layouts of "
                + file
                + " must state the same /CHARSET, and have their records in the same root, /"
                + String.join("/", wrappers));
      }
    }
    out = new BufferedOutputStream(targets.open(file, Targets.Mode.REPLACE).stream(), 1 << 18);
    ending =
        wrappers.reversed().stream()
            .map(name -> "</" + name + ">" + LINE_END)
            .collect(Collectors.joining());
    boolean append = sections.stream().anyMatch(section -> section.output().append());
    ByteSource earlier = append ? AppendLock.acquire(file, targets) : null;
    write(charset.mark(), 0, charset.mark().length);
    if (earlier == null) {
      write(opening());
    } else {
      ending = new EarlierDocument(earlier, first.format(), wrappers).copyUpToItsEnd(this::write);
    }
  }

  @Override
  public Node<Texts> encoder(int section, Scope scope) {
    var markup =
        new RecordMarkup(layouts.get(section), sections.get(section).output().format(), scope);
    return markup.lines(
        encoding.equals(UTF_8)
            ? (_, _) -> {}
            : (row, line) -> line.put(row, charset.encode(line.string(row), file)));
  }

  @Override
  public void write(int section, Texts records, int row) {
    write(records.data(), records.start(row), records.length(row));
  }

  @Override
  public void finish() {
    write(ending);
    try {
      out.flush();
    } catch (IOException e) {
      throw JobFailure.of(file, "write", e);
    }
  }

  private List<String> wrapperNames(int section) {
    return layouts.get(section).wrappers().stream().map(Element::name).toList();
  }

  private String opening() {
    var markup =
        new StringBuilder(
            "<?xml version=\"1.0\" encoding=\""
                + encoding.name()
                + "\" standalone=\"yes\" ?>"
                + LINE_END);
    List<String> names = wrapperNames(0);
    for (int level = 0; level < names.size(); level++) {
      var attributes = new LinkedHashMap<String, String>();
      for (XmlLayout layout : layouts) {
        for (Element attribute : layout.wrappers().get(level).attributes()) {
          attributes.putIfAbsent(
              attribute.name(), constant(layout.columns().get(attribute.column())));
        }
      }
      markup.append('<').append(names.get(level));
      attributes.forEach(
          (name, value) -> markup.append(' ').append(name).append("=\"").append(value).append('"'));
      markup.append('>').append(LINE_END);
    }
    return markup.toString();
  }

  private String constant(TargetColumn column) {
    try {
      return new Escaper(true, encoding).escape(requireNonNull(XmlLayout.constant(column)));
    } catch (BadValue bad) {
      throw new PlanException(column.field().at(), bad.describe(false));
    }
  }

  private void write(String markup) {
    byte[] bytes = charset.encode(markup, file);
    write(bytes, 0, bytes.length);
  }

  private void write(byte[] bytes, int start, int length) {
    try {
      out.write(bytes, start, length);
    } catch (IOException e) {
      throw JobFailure.of(file, "write", e);
    }
  }
}
