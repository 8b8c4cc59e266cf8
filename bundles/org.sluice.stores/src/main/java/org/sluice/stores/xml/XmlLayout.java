package org.sluice.stores.xml;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.store.TargetColumn;
import org.sluice.engine.store.WriteRequest;
import org.sluice.stores.xml.XmlPath.Step;

/** The elements that one output section writes: those around all records, and those of each. */
final class XmlLayout {
  static final String USUAL_RECORD_NAME = "Record";

  private static final List<Step> USUAL_RECORD =
      List.of(new Step("File", Step.ONLY), new Step(USUAL_RECORD_NAME, Step.ONLY));

  private final WriteRequest section;
  private final List<XmlPath> paths;
  private final List<Step> recordPath;
  private final Element root = new Element(new Step("", Step.ONLY));
  private final List<Element> around = new ArrayList<>();

  /** An element or an attribute, with the index of the column that is its value, if one is. */
  static final class Element {
    static final int NO_COLUMN = -1;

    private final Step step;
    private final List<Element> children = new ArrayList<>();
    private int column = NO_COLUMN;

    private Element(Step step) {
      this.step = step;
    }

    String name() {
      return step.name().substring(step.isAttribute() ? 1 : 0);
    }

    int column() {
      return column;
    }

    List<Element> attributes() {
      return children.stream().filter(child -> child.step.isAttribute()).toList();
    }

    List<Element> elements() {
      return children.stream().filter(child -> !child.step.isAttribute()).toList();
    }

    private Element child(Step wanted) {
      return children.reversed().stream()
          .filter(child -> isSame(child.step, wanted))
          .findFirst()
          .orElseGet(() -> add(wanted));
    }

    private Element add(Step other) {
      children.add(new Element(other));
      return children.getLast();
    }
  }

  /**
   * Lays out a section.
   *
   * @throws PlanException if its paths make no document
   */
  XmlLayout(WriteRequest section) {
    this.section = section;
    this.paths = section.columns().stream().map(XmlLayout::pathOf).toList();
    this.recordPath = recordPath();
    Element at = root;
    for (Step step : recordPath) {
      at = at.add(step);
      around.add(at);
    }
    for (int column = 0; column < paths.size(); column++) {
      place(column);
    }
    checkPrefixes();
  }

  List<TargetColumn> columns() {
    return section.columns();
  }

  Element record() {
    return around.getLast();
  }

  /** The root, and any others in which the records lie. Their attributes are constants. */
  List<Element> wrappers() {
    return around.subList(0, around.size() - 1);
  }

  /** The value of a field that is a literal. */
  static @Nullable String constant(TargetColumn column) {
    return column.field().inputs().size() == 1
            && column.field().inputs().getFirst() instanceof Expr.Literal literal
        ? literal.text()
        : null;
  }

  /** To the element that a path marks, else to the innermost in which all the fields lie. */
  private List<Step> recordPath() {
    List<Step> common = null;
    for (int i = 0; i < paths.size(); i++) {
      XmlPath path = paths.get(i);
      if (path.absolute() && !path.marked().isEmpty()) {
        return checkedRecord(path.marked(), i);
      }
      if (path.absolute() && !isConstantAttribute(i)) {
        List<Step> holder =
            path.steps().size() == 2 && !path.steps().getLast().isAttribute()
                ? path.steps()
                : path.holder();
        common = checkedRecord(common == null ? holder : sharedStart(common, holder), i);
      }
    }
    return common != null
        ? common
        : paths.stream()
            .filter(XmlPath::absolute)
            .map(XmlPath::holder)
            .max(Comparator.comparingInt(List::size))
            .map(
                deepest ->
                    deepest.size() > 1
                        ? deepest
                        : List.of(deepest.getFirst(), USUAL_RECORD.getLast()))
            .orElse(USUAL_RECORD);
  }

  private List<Step> checkedRecord(List<Step> steps, int column) {
    if (steps.size() < 2) {
      throw mistake(
          columns().get(column),
          "the paths of a layout must start with the same root and record, as in \"/Root/Row/Child\"");
    }
    return steps;
  }

  private boolean isConstantAttribute(int column) {
    return paths.get(column).steps().getLast().isAttribute()
        && constant(columns().get(column)) != null;
  }

  private void place(int column) {
    XmlPath path = paths.get(column);
    int shared = sharedStart(recordPath, path.steps()).size();
    if (path.absolute()
        && shared < recordPath.size()
        && !(isConstantAttribute(column) && shared == path.holder().size())) {
      throw mistake(
          columns().get(column),
          "only an attribute with a constant value can lie outside <" + record().name() + ">");
    }
    Element parent = path.absolute() ? root : record();
    for (Step step : path.holder()) {
      parent = parent.child(step);
    }
    Step last = path.steps().getLast();
    Element leaf = parent.child(last);
    if (leaf.column != Element.NO_COLUMN) {
      if (last.isAttribute() || leaf.equals(record())) {
        throw mistake(
            columns().get(column),
            "field " + columns().get(leaf.column).field().name() + " has the same path");
      }
      leaf = parent.add(last);
    }
    leaf.column = column;
  }

  private void checkPrefixes() {
    var declared = new HashSet<>(Set.of("", "xml", "xmlns"));
    paths.stream()
        .map(path -> path.steps().getLast().name())
        .filter(name -> name.startsWith("@xmlns:"))
        .forEach(name -> declared.add(name.substring("@xmlns:".length())));
    for (int i = 0; i < paths.size(); i++) {
      for (Step step : paths.get(i).steps()) {
        String prefix = XmlNames.prefix(step.name());
        if (!declared.contains(prefix)) {
          throw mistake(
              columns().get(i),
              "the prefix "
                  + prefix
                  + " is not declared; add /FIELD=(NS=\"its URI\", XDEF=\"/"
                  + recordPath.getFirst().name()
                  + "@xmlns:"
                  + prefix
                  + "\")");
        }
      }
    }
  }

  private static List<Step> sharedStart(List<Step> one, List<Step> other) {
    int shared = 0;
    while (shared < Math.min(one.size(), other.size())
        && isSame(one.get(shared), other.get(shared))) {
      shared++;
    }
    return one.subList(0, shared);
  }

  private static boolean isSame(Step one, Step other) {
    return one.name().equals(other.name())
        && Math.max(1, one.number()) == Math.max(1, other.number());
  }

  private static XmlPath pathOf(TargetColumn column) {
    XmlPath path;
    try {
      path = XmlPath.parse(column.name());
    } catch (IllegalArgumentException e) {
      throw mistake(column, requireNonNull(e.getMessage()));
    }
    for (Step step : path.steps()) {
      if (!XmlNames.isValid(step.name())) {
        throw mistake(
            column,
            BadValue.quote(step.name()) + " is not a name that XML allows; give another with XDEF");
      }
    }
    return path;
  }

  private static PlanException mistake(TargetColumn column, String cause) {
    return new PlanException(column.field().at(), "field " + column.field().name() + ": " + cause);
  }
}
