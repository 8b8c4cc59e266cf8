package org.sluice.stores.xml;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLInputFactory2;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.failure.JobFailure;

/** Makes parsers that read no DTD and fetch nothing. */
public final class Parsers {
  static final int DEEPEST = 200;
  static final int BUFFER = 1 << 15;
  private static final int MOST_ATTRIBUTES = 10_000;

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
    factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTES_PER_ELEMENT, MOST_ATTRIBUTES);
    factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, longestText);
    factory.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, longestText);
    factory.setProperty(WstxInputProperties.P_INPUT_BUFFER_LENGTH, BUFFER);
    factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    return factory;
  }

  /** The parser's own words, without the line on which it gives their place. */
  public static String reason(XMLStreamException failure) {
    return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
  }

  /**
   * The refusal of what is past a limit, which the parser tells from other faults by its words
   * alone.
   */
  public static Optional<JobFailure> pastLimit(
      XMLStreamException failure, String place, Limits limits) {
    String reason = reason(failure);
    if (reason.startsWith("Maximum Element Depth")) {
      return Optional.of(
          new JobFailure(place + ": the elements are past the nesting limit of " + DEEPEST));
    }
    if (reason.startsWith("Attribute limit")) {
      return Optional.of(
          new JobFailure(place + ": an element is past the limit of 10,000 attributes"));
    }
    boolean tooLong =
        failure.getCause() instanceof BoundedTokens.TooLong
            || reason.startsWith("Text size limit")
            || reason.startsWith("Maximum attribute size");
    return tooLong ? Optional.of(limits.tooLong(place, "")) : Optional.empty();
  }
}
