package org.sluice.engine.eval;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;

/** Joins columns row by row, with fixed text between them. NULL adds nothing. */
public final class Concatenation {
  private final List<Node<Texts>> nodes = new ArrayList<>();
  private final List<String> gaps = new ArrayList<>(List.of(""));

  public Concatenation add(String text) {
    gaps.add(gaps.removeLast() + text);
    return this;
  }

  public Concatenation add(Node<Texts> node) {
    nodes.add(node);
    gaps.add("");
    return this;
  }

  /** The joined values lie end to end in their buffer, in the order of their rows. */
  public Node<Texts> bind(Frame frame) {
    Texts result = frame.own(new Texts());
    return new Node<>(result, new Join(nodes, gaps, result));
  }

  private static final class Join implements Node.Step {
    private final List<Node<Texts>> nodes;
    private final Texts[] columns;
    private final byte[][] gaps;
    private final long gapBytes;
    private final Texts result;

    Join(List<Node<Texts>> nodes, List<String> gaps, Texts result) {
      this.nodes = List.copyOf(nodes);
      this.result = result;
      this.columns = new Texts[nodes.size()];
      Arrays.setAll(columns, i -> nodes.get(i).values());
      this.gaps = new byte[gaps.size()][];
      Arrays.setAll(this.gaps, i -> Bytes.padded(gaps.get(i)));
      this.gapBytes = String.join("", gaps).getBytes(UTF_8).length;
    }

    @Override
    public void run(Rows rows) {
      long size = gapBytes * rows.count();
      for (Node<Texts> node : nodes) {
        size += node.evaluate(rows).totalLength(rows);
      }
      int at = result.reserve(size);
      for (int i = 0; i < rows.count(); i++) {
        at = join(rows.get(i), result.data(), at);
      }
    }

    private int join(int row, byte[] out, int start) {
      int at = gap(gaps[0], out, start);
      for (int i = 0; i < columns.length; i++) {
        at = gap(gaps[i + 1], out, columns[i].copyTo(row, out, at));
      }
      result.finish(row, at);
      return at;
    }

    private static int gap(byte[] gap, byte[] out, int at) {
      int length = gap.length - Bytes.SLACK;
      if (length > 1) {
        return Bytes.copy(gap, 0, length, out, at);
      }
      out[at] = gap[0];
      return at + length;
    }
  }
}
