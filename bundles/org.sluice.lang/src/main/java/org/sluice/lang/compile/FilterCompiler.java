package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Filter;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Attribute;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** Compiles the {@code /INCLUDE} and {@code /OMIT} statements of a section. */
final class FilterCompiler {
  private FilterCompiler() {}

  static List<Filter> of(Context context, Section section, TermCompiler terms) {
    var filters = new ArrayList<Filter>();
    boolean afterInclude = false;
    for (Statement statement : section.statements()) {
      if (statement.kind().shape() != Shape.FILTER) {
        continue;
      }
      boolean include = statement.is(StatementKind.INCLUDE);
      if (afterInclude && !include) {
        context.warning(
            statement.at(),
            "the first filter that holds decides, so this /OMIT cannot drop what the /INCLUDE"
                + " before it keeps; put the /OMIT first, or write one condition");
      }
      afterInclude = include;
      Expr condition = terms.condition(test(statement));
      if (condition != null) {
        filters.add(new Filter(include, condition));
      }
    }
    return filters;
  }

  private static Term test(Statement filter) {
    Attribute named = filter.attribute(AttributeKind.CONDITION);
    Term test = named != null ? named.value() : filter.clause("WHERE");
    return test != null ? test : new Term.Missing(filter.keyword());
  }
}
