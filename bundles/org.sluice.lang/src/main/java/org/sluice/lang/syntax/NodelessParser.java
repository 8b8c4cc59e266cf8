package org.sluice.lang.syntax;

import java.util.List;
import org.antlr.runtime.CommonTokenStream;
import org.antlr.runtime.Token;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.Action;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.xtext.parser.antlr.internal.InternalSclParser;

/**
 * The generated parser, building the model alone. Xtext normally builds a tree of nodes beside it,
 * several for each token, to know where things stand; here the model holds the tokens, which know.
 */
abstract class NodelessParser extends InternalSclParser {

  NodelessParser() {
    super(new CommonTokenStream(), GrammarLoader.access());
  }

  @Override
  protected EObject createModelElement(EClassifier type, @Nullable ICompositeNode node) {
    return EcoreUtil.create((EClass) type);
  }

  @Override
  protected EObject createModelElementForParent(AbstractRule rule) {
    return createModelElement(rule);
  }

  @Override
  protected EObject forceCreateModelElement(Action action, @Nullable EObject current) {
    return createModelElement(action.getType().getClassifier());
  }

  @Override
  protected EObject forceCreateModelElementAndAdd(Action action, @Nullable EObject current) {
    EObject created = forceCreateModelElement(action, current);
    add(created, action.getFeature(), current, null);
    return created;
  }

  @Override
  protected void set(EObject owner, String feature, Object value, String rule, INode node) {
    owner.eSet(owner.eClass().getEStructuralFeature(feature), value);
  }

  @Override
  @SuppressWarnings(
      "unchecked") // EMF's reflective getter is untyped; the list checks its elements.
  protected void add(EObject owner, String feature, Object value, String rule, INode node) {
    ((List<Object>) owner.eGet(owner.eClass().getEStructuralFeature(feature))).add(value);
  }

  @Override
  protected void newCompositeNode(EObject grammarElement) {}

  @Override
  protected void newLeafNode(Token token, EObject grammarElement) {}

  @Override
  protected void afterParserOrEnumRuleCall() {}

  @Override
  protected List<ILeafNode> appendSkippedTokens() {
    return List.of();
  }
}
