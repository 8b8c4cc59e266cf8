package org.sluice.engine.key;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.charset.CodePage;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Key;
import org.sluice.engine.plan.Kind;

/** Finds the same faults as some {@link Keys}, but computes only those that could have one. */
public final class KeyCheck {
  private KeyCheck() {}

  /** A node without values. */
  public static Node<Texts> bind(Binder binder, List<Key> keys, @Nullable CodePage page) {
    List<Node.Step> checks = keys.stream().map(key -> bind(binder, key, page)).toList();
    return new Node<>(new Texts(), rows -> checks.forEach(check -> check.run(rows)));
  }

  private static Node.Step bind(Binder binder, Key key, @Nullable CodePage page) {
    Node<Texts> bytes = Keys.bind(binder, List.of(key), page);
    Kind kind = key.value().type().kind();
    if (!(key.value() instanceof Expr.Ref) || kind.isTemporal() || page != null) {
      return bytes.step();
    }
    Node<Texts> text = binder.text(key.value());
    var doubtful = new Rows();
    return rows -> {
      Texts values = text.evaluate(rows);
      doubtful.clear(rows.count());
      for (int i = 0; i < rows.count(); i++) {
        if (!isSound(kind, values, rows.get(i))) {
          doubtful.add(rows.get(i));
        }
      }
      bytes.evaluate(doubtful);
    };
  }

  private static boolean isSound(Kind kind, Texts values, int row) {
    return kind == Kind.NUMBER
        ? Bytes.areFewDigits(values.data(), values.start(row), values.length(row))
        : Bytes.isAscii(values.data(), values.start(row), values.end(row));
  }
}
