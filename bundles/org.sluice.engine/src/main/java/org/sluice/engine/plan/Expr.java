package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A typed value or condition. {@code org.sluice.engine.typing.Expressions} builds and checks them.
 */
public sealed interface Expr extends Serializable {
  Span at();

  ValueType type();

  /** The expressions directly inside this one. */
  default List<Expr> operands() {
    return switch (this) {
      case Literal _, Ref _, RecordNumber _, Random _ -> List.of();
      case Draw draw -> draw.keys();
      case Aggregate aggregate ->
          Stream.of(aggregate.value(), aggregate.where(), aggregate.restart())
              .filter(Objects::nonNull)
              .toList();
      case Conversion conversion -> List.of(conversion.value());
      case Arithmetic arithmetic -> List.of(arithmetic.left(), arithmetic.right());
      case Call call -> call.arguments();
      case Choice choice -> choice.parts();
      case Comparison comparison -> List.of(comparison.left(), comparison.right());
      case Not not -> List.of(not.condition());
      case All all -> all.conditions();
      case Any any -> any.conditions();
      case Changed changed -> List.of(changed.field());
    };
  }

  /** Visits this expression and all inside it, outermost first. It does not follow references. */
  default void visit(Consumer<Expr> visitor) {
    visitor.accept(this);
    for (Expr operand : operands()) {
      operand.visit(visitor);
    }
  }

  /** A string or a number, as the script spells it. */
  record Literal(String text, ValueType type, Span at) implements Expr {}

  /** The value of a {@link Field}. A field of another input than the record's own is NULL. */
  record Ref(int field, String name, ValueType type, Span at) implements Expr {}

  /** {@code SEQUENCER}: the record's number in the section, from 1. */
  record RecordNumber(Span at) implements Expr {
    @Override
    public ValueType type() {
      return ValueType.of(DataType.WHOLE_NUMBER);
    }
  }

  /**
   * {@code SET}: text from an entry, which is read as the type.
   *
   * @param column that of {@code ROW}, counted from 1 with the keys; else 0
   * @param search null if all the keys match exactly
   * @param fallback {@code DEFAULT}
   */
  record Draw(
      SetSource set,
      List<Expr> keys,
      Selection selection,
      int column,
      @Nullable Relation search,
      @Nullable String fallback,
      ValueType type,
      Span at)
      implements Expr {
    public Draw {
      keys = List.copyOf(keys);
    }

    /** Whether the value is taken from the very column that a key is found in. */
    public boolean givesKeyBack() {
      return set instanceof SetSource.Table table
          && table.keyColumns().stream().anyMatch(table.valueColumn()::equalsIgnoreCase);
    }
  }

  /** {@code RANDOM}: from least to most characters of text, or digits before a number's point. */
  record Random(int least, int most, int decimals, ValueType type, Span at) implements Expr {}

  /** The text of a value, read as another type. */
  record Conversion(Expr value, ValueType type, Span at) implements Expr {}

  /** Arithmetic on numbers, a date plus or minus days, or the days between two dates. */
  record Arithmetic(Operator operator, Expr left, Expr right, ValueType type, Span at)
      implements Expr {}

  /**
   * A call of a function of the catalog.
   *
   * @param function its lower-case name
   * @param form which of the catalog's entries of that name, from 0
   * @param key the key that it names; not among the arguments, so that nothing shows it with them
   */
  record Call(
      String function,
      int form,
      List<Expr> arguments,
      @Nullable Secret key,
      ValueType type,
      Span at)
      implements Expr {
    public Call {
      arguments = List.copyOf(arguments);
    }
  }

  /** {@code IF ... THEN ... ELSE}; NULL when no branch holds and there is no {@code otherwise}. */
  record Choice(List<Branch> branches, @Nullable Expr otherwise, ValueType type, Span at)
      implements Expr {
    public Choice {
      branches = List.copyOf(branches);
    }

    private List<Expr> parts() {
      var parts = new ArrayList<Expr>();
      for (Branch branch : branches) {
        parts.add(branch.condition());
        parts.add(branch.value());
      }
      if (otherwise != null) {
        parts.add(otherwise);
      }
      return parts;
    }
  }

  /** One {@code IF ... THEN ...} of a choice. */
  record Branch(Expr condition, Expr value) implements Serializable {}

  /**
   * The value of an aggregate of the output in which it is used.
   *
   * @param id that of no field that is computed
   * @param value {@code FROM}; null for a count
   * @param restart {@code BREAK}
   * @param window how many of the last records a running aggregate covers; 0 for all
   */
  record Aggregate(
      int id,
      String name,
      Statistic statistic,
      @Nullable Expr value,
      @Nullable Expr where,
      @Nullable Expr restart,
      boolean running,
      int window,
      ValueType type,
      Span at)
      implements Expr {
    /** For example {@code /SUM total}. */
    public String label() {
      return "/" + statistic + " " + name;
    }

    /** Whether a summary line is due at each of its breaks. */
    public boolean endsGroups() {
      return !running && restart != null;
    }
  }

  /** An expression that holds or does not. */
  sealed interface Condition extends Expr {
    @Override
    default ValueType type() {
      return ValueType.CONDITION;
    }
  }

  /** Compares by date if a side is a date, else by number if a side is a number, else by bytes. */
  record Comparison(Relation relation, Expr left, Expr right, Span at) implements Condition {}

  /** {@code NOT}. */
  record Not(Expr condition, Span at) implements Condition {}

  /** {@code AND}, tried from the left. */
  record All(List<Expr> conditions, Span at) implements Condition {
    public All {
      conditions = List.copyOf(conditions);
    }
  }

  /** {@code OR}, tried from the left. */
  record Any(List<Expr> conditions, Span at) implements Condition {
    public Any {
      conditions = List.copyOf(conditions);
    }
  }

  /** A bare field: it differs from the previous record that reached the section. */
  record Changed(Ref field, Span at) implements Condition {}
}
