package org.sluice.engine.typing;

import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Lineage;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.function.Functions;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.random.Dice;
import org.sluice.engine.resource.Resources;

/** A scope without data. Binding an expression in it finds the mistakes that a run would. */
final class Probe implements Scope {
  private static final LocalDateTime ANY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final Frame frame = new Frame();
  private final Lineage lineage = new Lineage(List.of(), List.of(), Functions::effectOf);

  private Probe() {}

  static Binder binder() {
    return new Binder(new Probe(), "");
  }

  @Override
  public Frame frame() {
    return frame;
  }

  @Override
  public Lineage lineage() {
    return lineage;
  }

  @Override
  public LocalDateTime startTime() {
    return ANY_TIME;
  }

  @Override
  public <T> Supplier<T> resource(Function<Resources, T> lookup) {
    return () -> {
      throw new IllegalStateException("a probe computes no values");
    };
  }

  @Override
  public Node<Texts> field(Expr.Ref ref) {
    return Node.filled(new Texts());
  }

  @Override
  public Node<Numbers> recordNumber() {
    return Node.filled(new Numbers());
  }

  @Override
  public Node<Flags> changed(Expr.Changed test) {
    return Node.filled(new Flags());
  }

  @Override
  public Node<?> aggregate(Expr.Aggregate aggregate, Binder binder) {
    return aggregate.type().kind() == Kind.NUMBER
        ? Node.filled(new Numbers())
        : Node.filled(new Texts());
  }

  @Override
  public Node<?> call(Expr.Call call, Binder binder) {
    return Functions.bind(call, binder);
  }

  @Override
  public Node<Texts> draw(Expr.Draw draw, Binder binder) {
    return Node.filled(new Texts());
  }

  @Override
  public Dice dice(Expr rule) {
    return new Dice(ByteBuffer.allocate(Dice.KEY_BYTES), new Numbers());
  }
}
