package org.sluice.stores.sheet.xlsx;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Edits the small parts of a book as trees, so that all else in them stays. */
final class Dom {
  private Dom() {}

  /** The root of a part. */
  static Element parse(InputStream part) throws IOException {
    try {
      var factory = DocumentBuilderFactory.newDefaultNSInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      DocumentBuilder builder = factory.newDocumentBuilder();
      // Without a handler, faults are also printed.
      builder.setErrorHandler(new DefaultHandler());
      return builder.parse(part).getDocumentElement();
    } catch (ParserConfigurationException | SAXException e) {
      throw new IOException("the book is damaged: its XML is not well-formed", e);
    }
  }

  static void write(Element root, OutputStream out) throws IOException {
    root.getOwnerDocument().setXmlStandalone(true);
    try {
      TransformerFactory.newDefaultInstance()
          .newTransformer()
          .transform(new DOMSource(root.getOwnerDocument()), new StreamResult(out));
    } catch (TransformerException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  static List<Element> children(Element parent) {
    var children = new ArrayList<Element>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Element element) {
        children.add(element);
      }
    }
    return children;
  }

  static Optional<Element> child(Element parent, String name) {
    return children(parent).stream().filter(child -> name.equals(child.getLocalName())).findFirst();
  }

  /** Adds an element in its parent's namespace. The attributes are names and values in turn. */
  static Element add(Element parent, String name, String... attributes) {
    String prefix = parent.getPrefix() == null ? "" : parent.getPrefix() + ":";
    Element child =
        parent.getOwnerDocument().createElementNS(parent.getNamespaceURI(), prefix + name);
    for (int i = 0; i < attributes.length; i += 2) {
      child.setAttributeNS(null, attributes[i], attributes[i + 1]);
    }
    parent.appendChild(child);
    return child;
  }

  /** A number above that in an attribute of each child, and at least the given one. */
  static int nextNumber(Element parent, String attribute, int least) {
    return children(parent).stream()
        .map(child -> child.getAttribute(attribute).replaceAll("\\D", ""))
        .filter(digits -> digits.matches("\\d{1,9}"))
        .mapToInt(digits -> Integer.parseInt(digits) + 1)
        .reduce(least, Math::max);
  }
}
