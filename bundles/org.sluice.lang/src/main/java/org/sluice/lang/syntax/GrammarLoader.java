package org.sluice.lang.syntax;

import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl;
import org.eclipse.xtext.service.GrammarProvider;
import org.sluice.lang.xtext.model.ModelPackage;
import org.sluice.lang.xtext.services.SclGrammarAccess;

/**
 * Loads the grammar that the generated parser refers to. Xtext would do so through an injector,
 * whose set-up takes longer than a small job.
 */
final class GrammarLoader {
  static final SclGrammarAccess GRAMMAR = load();

  private GrammarLoader() {}

  private static SclGrammarAccess load() {
    var resources = new XtextResourceSet();
    resources.getPackageRegistry().put(ModelPackage.eNS_URI, ModelPackage.eINSTANCE);
    resources
        .getResourceFactoryRegistry()
        .getExtensionToFactoryMap()
        .put("xtextbin", new BinaryGrammarResourceFactoryImpl());
    return new SclGrammarAccess(new GrammarProvider("org.sluice.lang.xtext.Scl", () -> resources));
  }
}
