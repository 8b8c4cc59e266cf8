package org.sluice.flow.file;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.xmi.XMIResource;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/**
 * A pass over a file before EMF sees it. It learns the version, and refuses all that could make a
 * reader look elsewhere: entities, links, schema locations and foreign namespaces.
 */
final class Screening extends DefaultHandler2 {
  static final String VERSION = "version";

  private static final String LEXICAL_HANDLER = "http://xml.org/sax/properties/lexical-handler";

  private final EClass root;
  private final int newest;
  private @Nullable Locator locator;
  private int version;

  /** It is declared before the version is known, and a newer format may have a right to it. */
  private @Nullable String foreignNamespace;

  /** The file is well-formed as far as it was read, but is not for this program. */
  static final class Foreign extends SAXException {
    private static final long serialVersionUID = 1;

    /** The file's format, or 0 if it holds another kind of model. */
    final int version;

    Foreign(int version) {
      this.version = version;
    }
  }

  private Screening(EClass root, int newest) {
    this.root = root;
    this.newest = newest;
  }

  static void screen(byte[] bytes, EClass root, int newest) throws SAXException, IOException {
    try {
      var screening = new Screening(root, newest);
      var parser = SAXParserFactory.newDefaultNSInstance().newSAXParser();
      parser.setProperty(LEXICAL_HANDLER, screening);
      parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
      parser.parse(new ByteArrayInputStream(bytes), screening);
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    this.locator = locator;
  }

  @Override
  public void startDTD(String name, String publicId, String systemId) throws SAXException {
    throw refusal("a DOCTYPE is not allowed");
  }

  @Override
  public void startElement(String uri, String name, String qualifiedName, Attributes attributes)
      throws SAXException {
    if (version == 0) {
      readRoot(uri, name, attributes);
    } else if (!uri.isEmpty()) {
      throw refusal("unknown element " + qualifiedName);
    }
    if (foreignNamespace != null) {
      throw refusal("unknown namespace " + foreignNamespace);
    }
    for (int i = 0; i < attributes.getLength(); i++) {
      if (!isOwn(attributes, i)) {
        throw refusal(attributes.getQName(i) + " refers to something outside the file");
      }
    }
  }

  @Override
  public void startPrefixMapping(String prefix, String uri) {
    if (!uri.equals(XMIResource.XSI_URI) && !uri.equals(root.getEPackage().getNsURI())) {
      foreignNamespace = uri;
    }
  }

  private void readRoot(String uri, String name, Attributes attributes) throws SAXException {
    if (!uri.equals(root.getEPackage().getNsURI()) || !name.equals(root.getName())) {
      throw new Foreign(0);
    }
    String stated = attributes.getValue("", VERSION);
    if (stated == null || !stated.matches("[1-9]\\d{0,8}")) {
      throw refusal("its format version is missing");
    }
    version = Integer.parseInt(stated);
    if (version > newest) {
      throw new Foreign(version);
    }
  }

  private static boolean isOwn(Attributes attributes, int index) {
    String name = attributes.getLocalName(index);

    return switch (attributes.getURI(index)) {
      case "" -> !name.equals(XMIResource.HREF);
      case XMIResource.XSI_URI -> name.equals(XMIResource.TYPE);
      default -> false;
    };
  }

  private SAXParseException refusal(String reason) {
    return new SAXParseException(reason, locator);
  }
}
