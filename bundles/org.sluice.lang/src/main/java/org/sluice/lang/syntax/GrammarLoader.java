package org.sluice.lang.syntax;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.XtextPackage;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl;
import org.eclipse.xtext.service.GrammarProvider;
import org.sluice.lang.xtext.model.ModelPackage;
import org.sluice.lang.xtext.services.SclGrammarAccess;

/**
 * Loads the grammar that the generated parser refers to. Xtext would do so through an injector and
 * class path URLs, whose set-up takes longer than a small job.
 */
final class GrammarLoader extends GrammarProvider {
  private static final String LANGUAGE = "org.sluice.lang.xtext.Scl";
  private static final String FILE = "/org/sluice/lang/xtext/Scl.xtextbin";
  private static final SclGrammarAccess ACCESS = new SclGrammarAccess(new GrammarLoader());

  private GrammarLoader() {
    super(LANGUAGE, XtextResourceSet::new);
  }

  static SclGrammarAccess access() {
    return ACCESS;
  }

  @Override
  public Grammar getGrammar(Object requestor) {
    var resources = new ResourceSetImpl();
    resources.getPackageRegistry().put(XtextPackage.eNS_URI, XtextPackage.eINSTANCE);
    resources.getPackageRegistry().put(ModelPackage.eNS_URI, ModelPackage.eINSTANCE);
    Resource resource = new BinaryGrammarResourceFactoryImpl().createResource(URI.createURI(FILE));
    resources.getResources().add(resource);
    try (InputStream in = GrammarLoader.class.getResourceAsStream(FILE)) {
      resource.load(in, null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // EMF resolves references when they are first read, which parsers in two threads must not do.
    EcoreUtil.resolveAll(resource);
    return (Grammar) resource.getContents().getFirst();
  }
}
