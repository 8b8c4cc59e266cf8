package org.sluice.stores.xml;

import static java.util.Objects.requireNonNull;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.api.WstxOutputProperties;
import com.ctc.wstx.stax.WstxOutputFactory;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamProperties;
import org.codehaus.stax2.XMLStreamReader2;
import org.codehaus.stax2.XMLStreamWriter2;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.source.OpenText;

/** Goes through a document's tags and text. Each failure is a {@link JobFailure} with its line. */
final class XmlCursor {
  private final String file;
  private final Limits limits;
  private final XMLStreamReader2 parser;
  private final StringWriter copied = new StringWriter();
  private @Nullable XMLStreamWriter2 copier;
  private boolean copying;

  /** What the cursor stands at. */
  enum Token {
    START,
    TEXT,
    END,
    END_OF_DOCUMENT
  }

  XmlCursor(String file, OpenText text, Limits limits) {
    this.file = file;
    this.limits = limits;

    var factory = Parsers.factory(false, limits.recordBytes());
    // A query's result is often exported as rows without a root.
    factory.setProperty(
        WstxInputProperties.P_INPUT_PARSING_MODE, WstxInputProperties.PARSING_MODE_DOCUMENTS);
    try {
      Optional<Charset> charset = Encodings.of(text);
      var bytes = new BoundedTokens(text.bytes(), limits);
      parser =
          bytes.feeds(
              charset.isEmpty()
                  ? factory.createXMLStreamReader(bytes)
                  : factory.createXMLStreamReader(
                      new InputStreamReader(bytes, charset.get().newDecoder())));
    } catch (XMLStreamException e) {
      throw failure(e, 1);
    } catch (IOException e) {
      throw JobFailure.of(file, "read", e);
    }
  }

  /** Passes over comments, processing instructions and a {@code DOCTYPE}. */
  Token next() {
    try {
      Token token = null;
      while (token == null) {
        token =
            switch (parser.next()) {
              case XMLStreamConstants.START_ELEMENT -> Token.START;
              case XMLStreamConstants.END_ELEMENT -> Token.END;
              case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> Token.TEXT;
              case XMLStreamConstants.END_DOCUMENT ->
                  parser.hasNext() ? null : Token.END_OF_DOCUMENT;
              default -> null;
            };
      }
      if (copying) {
        copyToken();
      }
      return token;
    } catch (XMLStreamException e) {
      throw failure(e, presentLine());
    }
  }

  /** Goes from a start tag to its end tag. */
  void skipElement() {
    for (int open = 1; open > 0; ) {
      Token token = next();
      open += token == Token.START ? 1 : token == Token.END ? -1 : 0;
    }
  }

  /** With its prefix. */
  String name() {
    return parser.getLocalName();
  }

  int line() {
    return parser.getLocation().getLineNumber();
  }

  int attributeCount() {
    return parser.getAttributeCount();
  }

  /** With its prefix, but without {@code @}. */
  String attributeName(int index) {
    return parser.getAttributeLocalName(index);
  }

  String attributeValue(int index) {
    return parser.getAttributeValue(index);
  }

  String text() {
    return parser.getText();
  }

  /** The encoding that the document declares, if it does. */
  @Nullable String declaredEncoding() {
    return parser.getCharacterEncodingScheme();
  }

  /** Starts to keep the markup of the element at whose start tag it stands. */
  void startCopy() {
    try {
      if (copier == null) {
        var factory = new WstxOutputFactory();
        factory.setProperty(XMLStreamProperties.XSP_NAMESPACE_AWARE, false);
        factory.setProperty(WstxOutputProperties.P_OUTPUT_VALIDATE_STRUCTURE, false);
        copier = (XMLStreamWriter2) factory.createXMLStreamWriter(copied);
      }
      copying = true;
      copyToken();
    } catch (XMLStreamException e) {
      throw failure(e, presentLine());
    }
  }

  /** The markup of the element at whose end tag it stands. */
  String endCopy() {
    try {
      requireNonNull(copier).flush();
    } catch (XMLStreamException e) {
      throw failure(e, presentLine());
    }
    copying = false;
    String markup = copied.toString();
    copied.getBuffer().setLength(0);
    return markup;
  }

  JobFailure tooLong(String cause) {
    return limits.tooLong(file + ":" + presentLine(), cause);
  }

  private void copyToken() throws XMLStreamException {
    requireNonNull(copier).copyEventFromReader(parser, true);
    if (copied.getBuffer().length() > limits.recordBytes()) {
      throw tooLong("");
    }
  }

  private int presentLine() {
    return parser.getLocationInfo().getCurrentLocation().getLineNumber();
  }

  private JobFailure failure(XMLStreamException failure, int line) {
    Throwable cause = failure.getCause();
    if (cause instanceof CharConversionException || cause instanceof CharacterCodingException) {
      return new JobFailure(
          file
              + ": after line "
              + line
              + " the text is not in the encoding that the document declares, or UTF-8 if it declares none; name the right one with /CHARSET");
    }
    String place =
        file + ":" + (failure.getLocation() == null ? line : failure.getLocation().getLineNumber());
    Optional<JobFailure> refusal = Parsers.pastLimit(failure, place, limits);
    if (refusal.isPresent()) {
      return refusal.get();
    }
    if (cause instanceof IOException io) {
      return JobFailure.of(file, "read", io);
    }
    String reason = Parsers.reason(failure);
    String advice =
        reason.startsWith("Undeclared general entity")
            ? "; DTDs and their entities are never read"
            : "";
    // What follows a stray & or < is part of a value, which may be personal.
    String withoutData =
        reason
            .replaceAll("(entity|attribute) [\"'][^\"']*[\"']", "$1")
            .replaceAll("; expected </.*", ", which does not match the open element")
            .replaceAll("( for element)? </?[^<>\\s]+>", "");
    String column =
        failure.getLocation() == null
            ? ""
            : " at column " + failure.getLocation().getColumnNumber();
    return new JobFailure(place + ": not well-formed XML" + column + ": " + withoutData + advice);
  }
}
