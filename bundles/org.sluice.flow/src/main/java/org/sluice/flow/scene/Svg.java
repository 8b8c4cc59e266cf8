package org.sluice.flow.scene;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** Paints a scene as an SVG document that refers to nothing outside it, and whose text is text. */
public final class Svg {
  private static final String FONTS =
      "Inter, 'Segoe UI', 'Helvetica Neue', Arial, 'DejaVu Sans', sans-serif";

  /** How far a line's base is below its middle, as a share of the font's size. */
  private static final double BASELINE = 0.36;

  private final XMLStreamWriter xml;
  private final Theme theme;

  private Svg(XMLStreamWriter xml, Theme theme) {
    this.xml = xml;
    this.theme = theme;
  }

  public static String of(Scene scene, Theme theme) {
    var text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      new Svg(xml, theme).write(scene);
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("a string takes any text", e);
    }
    return text.toString();
  }

  private void write(Scene scene) throws XMLStreamException {
    String width = number(scene.width());
    String height = number(scene.height());
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    set("width", width, "height", height, "viewBox", "0 0 " + width + " " + height);
    set("font-family", FONTS, "stroke-linecap", "round", "stroke-linejoin", "round");
    title(scene.title());
    write(new Shape.Panel(new Box(0, 0, scene.width(), scene.height()), 0, Ink.PAPER, null));
    for (Figure figure : scene.figures()) {
      xml.writeCharacters("\n");
      xml.writeStartElement("g");
      title(figure.description());
      for (Shape shape : figure.shapes()) {
        write(shape);
      }
      xml.writeEndElement();
    }
    xml.writeCharacters("\n");
    xml.writeEndElement();
    xml.writeCharacters("\n");
  }

  private void title(String text) throws XMLStreamException {
    if (!text.isEmpty()) {
      xml.writeStartElement("title");
      xml.writeCharacters(text);
      xml.writeEndElement();
    }
  }

  private void write(Shape shape) throws XMLStreamException {
    switch (shape) {
      case Shape.Panel(Box box, double radius, Ink fill, Ink border) -> {
        xml.writeEmptyElement("rect");
        set("x", number(box.x()), "y", number(box.y()), "rx", number(radius));
        set("width", number(box.width()), "height", number(box.height()));
        set("fill", colour(fill), "stroke", colour(border));
      }
      case Shape.Patch(Trace trace, Ink ink) -> {
        xml.writeEmptyElement("path");
        set("d", data(trace), "fill", colour(ink));
      }
      case Shape.Stroke(Trace trace, Ink ink, double width, boolean dashed) -> {
        xml.writeEmptyElement("path");
        set("d", data(trace), "fill", "none", "stroke", colour(ink), "stroke-width", number(width));
        if (dashed) {
          set("stroke-dasharray", number(Shape.Stroke.DASH));
        }
      }
      case Shape.Words words -> write(words);
    }
  }

  private void write(Shape.Words words) throws XMLStreamException {
    Face face = words.face();
    xml.writeStartElement("text");
    set("x", number(words.anchor().place(words.bounds(), 0)));
    set("y", number(words.bounds().centre().y() + BASELINE * face.size()));
    set("font-size", number(face.size()), "fill", colour(words.ink()));
    if (face.isBold()) {
      set("font-weight", "bold");
    }
    if (words.anchor() != Shape.Anchor.START) {
      set("text-anchor", words.anchor().name().toLowerCase(Locale.ROOT));
    }
    xml.writeCharacters(words.text());
    xml.writeEndElement();
  }

  /** Writes attributes, each a name and then its value. */
  private void set(String... pairs) throws XMLStreamException {
    for (int i = 0; i < pairs.length; i += 2) {
      xml.writeAttribute(pairs[i], pairs[i + 1]);
    }
  }

  private String colour(@Nullable Ink ink) {
    return ink == null ? "none" : "#" + HexFormat.of().toHexDigits(ink.rgb(theme), 6);
  }

  private static String data(Trace trace) {
    var data = new StringBuilder();
    for (Trace.Segment segment : trace.segments()) {
      data.append(segment.verb().letter())
          .append(
              segment.points().stream()
                  .map(point -> number(point.x()) + " " + number(point.y()))
                  .collect(Collectors.joining(" ")));
    }
    return data.toString();
  }

  private static String number(double value) {
    return BigDecimal.valueOf(Math.round(value * 100), 2).stripTrailingZeros().toPlainString();
  }
}
