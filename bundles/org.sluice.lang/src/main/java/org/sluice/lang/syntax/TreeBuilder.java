package org.sluice.lang.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.source.Limits;
import org.sluice.lang.syntax.Arguments.Clause;
import org.sluice.lang.syntax.Arguments.Item;
import org.sluice.lang.syntax.Arguments.SetPart;
import org.sluice.lang.xtext.model.BranchNode;
import org.sluice.lang.xtext.model.CallNode;
import org.sluice.lang.xtext.model.ChainNode;
import org.sluice.lang.xtext.model.ChoiceNode;
import org.sluice.lang.xtext.model.ClauseNode;
import org.sluice.lang.xtext.model.GroupNode;
import org.sluice.lang.xtext.model.ItemNode;
import org.sluice.lang.xtext.model.LiteralNode;
import org.sluice.lang.xtext.model.NameNode;
import org.sluice.lang.xtext.model.PlainNode;
import org.sluice.lang.xtext.model.PrefixNode;
import org.sluice.lang.xtext.model.SetKeysNode;
import org.sluice.lang.xtext.model.SetNode;
import org.sluice.lang.xtext.model.SetOptionNode;
import org.sluice.lang.xtext.model.SetPartNode;
import org.sluice.lang.xtext.model.SetSourceNode;
import org.sluice.lang.xtext.model.StatementNode;
import org.sluice.lang.xtext.model.TermNode;

/** Turns the parser's model of one statement, in which an error leaves holes, into records. */
final class TreeBuilder {
  private final Token keyword;
  private int nesting;

  TreeBuilder(Token keyword) {
    this.keyword = keyword;
  }

  Arguments arguments(StatementNode statement) {
    var items = new ArrayList<Item>();
    var set = new ArrayList<SetPart>();
    for (ItemNode item : statement.getItems()) {
      if (item instanceof PlainNode plain) {
        items.add(new Item(optional(plain.getName()), term(plain.getValue())));
      } else if (item instanceof SetNode parts) {
        parts.getParts().forEach(part -> set.add(setPart(part)));
      }
    }
    var clauses = new ArrayList<Clause>();
    for (ClauseNode clause : statement.getClauses()) {
      TermNode value = clause.getValue();
      clauses.add(new Clause(token(clause.getKeyword()), value == null ? null : term(value)));
    }
    return new Arguments(
        List.copyOf(items), List.copyOf(set), tokens(statement.getWords()), List.copyOf(clauses));
  }

  private SetPart setPart(SetPartNode part) {
    if (part instanceof SetSourceNode source) {
      return new SetPart.From(
          token(source.getKeyword()),
          optional(source.getSelection()),
          optional(source.getPath()),
          terms(source.getEntries()));
    }
    if (part instanceof SetKeysNode keys) {
      return new SetPart.Keys(token(keys.getOpen()), terms(keys.getKeys()));
    }
    var option = (SetOptionNode) part;
    return new SetPart.Option(
        token(option.getName()), term(option.getValue()), optional(option.getColumn()));
  }

  private Term term(@Nullable TermNode node) {
    if (node instanceof NameNode name) {
      return new Term.Name(token(name.getToken()));
    }
    if (node instanceof LiteralNode literal && literal.getToken() != null) {
      return new Term.Literal(token(literal.getToken()));
    }
    if (node instanceof ChainNode chain) {
      return chain(terms(chain.getOperands()), tokens(chain.getOperators()));
    }
    if (node == null || node instanceof LiteralNode) {
      return new Term.Missing(keyword);
    }
    if (++nesting > Limits.NESTING) {
      throw new TooDeepException();
    }
    Term nested = nested(node);
    nesting--;
    return nested;
  }

  private Term nested(TermNode node) {
    if (node instanceof CallNode call) {
      return new Term.Call(token(call.getName()), terms(call.getArguments()));
    }
    if (node instanceof PrefixNode prefix) {
      return new Term.Prefixed(token(prefix.getOperator()), term(prefix.getOperand()));
    }
    return node instanceof ChoiceNode choice ? choice(choice) : term(((GroupNode) node).getInner());
  }

  private Term chain(List<Term> operands, List<Token> operators) {
    var whole = new ArrayList<>(operands);
    while (whole.size() <= operators.size()) {
      whole.add(new Term.Missing(keyword));
    }
    return operators.isEmpty() ? whole.getFirst() : new Term.Chain(List.copyOf(whole), operators);
  }

  private Term choice(ChoiceNode choice) {
    var branches = new ArrayList<Term.Branch>();
    for (BranchNode branch : choice.getBranches()) {
      branches.add(new Term.Branch(term(branch.getCondition()), term(branch.getValue())));
    }
    if (branches.isEmpty()) {
      return new Term.Missing(keyword);
    }
    TermNode otherwise = choice.getOtherwise();
    return new Term.Choice(
        token(choice.getKeyword()),
        List.copyOf(branches),
        otherwise == null ? null : term(otherwise));
  }

  private List<Term> terms(List<TermNode> nodes) {
    var terms = new ArrayList<Term>(nodes.size());
    for (TermNode node : nodes) {
      terms.add(term(node));
    }
    return List.copyOf(terms);
  }

  private static List<Token> tokens(List<Object> terminals) {
    return terminals.isEmpty() ? List.of() : terminals.stream().map(TreeBuilder::token).toList();
  }

  private static @Nullable Token optional(@Nullable Object terminal) {
    return terminal == null ? null : token(terminal);
  }

  private static Token token(Object terminal) {
    return ModelParser.token(terminal);
  }
}
