package org.sluice.engine.run;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.pipeline.Delivery;
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.plan.Caption;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.read.SharedHeader;
import org.sluice.engine.sink.Sink;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.source.Volume;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Turnstile;
import org.sluice.engine.write.Captions;
import org.sluice.engine.write.Layouts;
import org.sluice.engine.write.OutputCharset;

/** A destination of lines of text. */
final class TextDestination implements Destination {
  private final List<Integer> indexes;
  private final List<Output> outputs = new ArrayList<>();
  private final Output first;
  private final OutputCharset charset;
  private final Setup setup;
  private final Turnstile turnstile;
  private final Sink sink;

  /** The indexes are those of its sections among the job's outputs. */
  TextDestination(List<Integer> indexes, Setup setup, Targets targets) {
    this.indexes = List.copyOf(indexes);
    this.setup = setup;
    indexes.forEach(index -> outputs.add(setup.job().outputs().get(index)));
    first = outputs.getFirst();
    charset = new OutputCharset(first.format());
    turnstile = setup.reading().crew().turnstile();
    for (Output output : outputs) {
      if (!output.format().encoding().equals(first.format().encoding())) {
        throw new PlanException(
            output.at(), "the layouts of " + output.path() + " must state the same /CHARSET");
      }
    }
    boolean append = outputs.stream().anyMatch(Output::append);
    if (append
        && first.format().csv()
        && first.headers().isEmpty()
        && first.layout() instanceof Layout.Items items
        && !targets.isStream(first.path())) {
      AppendCheck.check(first, Layouts.header(items), targets.directory());
    }
    sink =
        targets.open(
            first.path(),
            append ? Targets.Mode.APPEND : Targets.Mode.REPLACE,
            this::opening,
            encode("\n"));
  }

  @Override
  public Node<Texts> records(int output, Scope scope, Columns record) {
    return Layouts.written(scope, setup.job(), setup.job().outputs().get(output), record);
  }

  @Override
  public Consumer<Ticket> wire(List<Delivery.Written> all) {
    var lines = new Interleaving(setup.job(), indexes, all);
    Sink.Writer writer = sink.writer();
    return ticket -> {
      lines.gather(writer);
      turnstile.enter(ticket);
      writer.write();
      turnstile.leave(ticket);
    };
  }

  @Override
  public void finish() {
    sink.write(encode(captions(Output::footers)));
  }

  @Override
  public void append(Volume volume, String part) {
    sink.append(volume, part);
  }

  private byte[] opening(byte[] tail) {
    var bytes = new ByteArrayOutputStream();
    if (tail.length == 0) {
      bytes.writeBytes(charset.mark());
    } else if (first.format().recordLength() == 0 && !endsLine(tail)) {
      bytes.writeBytes(encode(System.lineSeparator()));
    }
    bytes.writeBytes(encode(captions(Output::headers)));
    String header = tail.length == 0 && first.format().csv() ? csvHeader() : null;
    if (header != null) {
      bytes.writeBytes(encode(header + System.lineSeparator()));
    }
    return bytes.toByteArray();
  }

  private boolean endsLine(byte[] tail) {
    byte[] lineEnd = encode("\n");
    return Arrays.equals(
        tail, Math.max(0, tail.length - lineEnd.length), tail.length, lineEnd, 0, lineEnd.length);
  }

  private @Nullable String csvHeader() {
    if (first.layout() instanceof Layout.Items items) {
      return Layouts.header(items);
    }
    SharedHeader.Header header = setup.reading().header().get();
    return header == null ? null : Layouts.header(header.headings(), header.separator());
  }

  private String captions(Function<Output, List<Caption>> which) {
    return Captions.text(
        outputs.stream().flatMap(output -> which.apply(output).stream()).toList(),
        setup.resources().occasion()::startTime);
  }

  private byte[] encode(String text) {
    return charset.encode(text, first.path());
  }
}
