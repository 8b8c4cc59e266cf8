package org.sluice.stores.xml;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLInputFactory2;

/** Makes parsers that read no DTD and fetch nothing. */
public final class Parsers {
  static final int DEEPEST = 200;

  private Parsers() {}

  /**
   * A maker of such parsers.
   *
   * @param namespaces false to take a prefix as a part of its name, declared or not
   * @param longestText in characters
   */
  public static WstxInputFactory factory(boolean namespaces, int longestText) {
    var factory = new WstxInputFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, namespaces);
    factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, DEEPEST);
    factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTES_PER_ELEMENT, 10_000);
    factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, longestText);
    factory.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, longestText);
    factory.setProperty(WstxInputProperties.P_INPUT_BUFFER_LENGTH, 1 << 15);
    factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    return factory;
  }

  /** The parser's own words, without the line on which it gives their place. */
  public static String reason(XMLStreamException failure) {
    return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
  }
}
