package org.sluice.engine.eval;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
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
    var parts = new ArrayList<Node<Texts>>();
    var after = new ArrayList<String>();
    for (int i = 0; i < gaps.size(); i++) {
      String gap = gaps.get(i);
      boolean rides = i > 0 && gap.getBytes(UTF_8).length <= Long.BYTES;
      if (i > 0) {
        parts.add(nodes.get(i - 1));
        after.add(rides ? gap : "");
      }
      if (!rides && !gap.isEmpty()) {
        parts.add(frame.constant(gap));
        after.add("");
      }
    }
    Texts result = frame.own(new Texts());
    return new Node<>(result, new Join(parts, after, result));
  }

  /** Each column is followed by a gap that fits a word; a longer one has become a column. */
  private static final class Join implements Node.Step {
    private final List<Node<Texts>> nodes;
    private final Piece[] pieces;
    private final Texts result;

    private record Piece(Texts column, long gap, int gapLength) {}

    Join(List<Node<Texts>> nodes, List<String> gaps, Texts result) {
      this.nodes = nodes;
      this.result = result;
      this.pieces = new Piece[nodes.size()];
      for (int i = 0; i < pieces.length; i++) {
        byte[] gap = Bytes.padded(gaps.get(i));
        pieces[i] = new Piece(nodes.get(i).values(), Bytes.word(gap, 0), gap.length - Bytes.SLACK);
      }
    }

    @Override
    public void run(Rows rows) {
      long size = 0;
      for (int i = 0; i < pieces.length; i++) {
        size += nodes.get(i).evaluate(rows).totalLength(rows);
        size += (long) pieces[i].gapLength() * rows.count();
      }
      int start = result.reserve(size);
      join(rows, result.data(), start);
    }

    private void join(Rows rows, byte[] out, int start) {
      int at = start;
      for (int i = 0; i < rows.count(); i++) {
        int row = rows.get(i);
        for (Piece piece : pieces) {
          at = piece.column().copyTo(row, out, at);
          Bytes.putWord(out, at, piece.gap());
          at += piece.gapLength();
        }
        result.finish(row, at);
      }
    }
  }
}
