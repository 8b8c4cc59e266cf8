package org.sluice.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ctc.wstx.stax.WstxInputFactory;
import com.ctc.wstx.stax.WstxOutputFactory;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;

/** The least code that takes payments between XML and tab-separated text with Woodstox. */
final class XmlLoops {
  private XmlLoops() {}

  /** From XML to text. */
  static final class Read {
    private Read() {}

    static void main(String[] files) throws IOException, XMLStreamException {
      try (var in = Files.newInputStream(Path.of(files[0]));
          var out = Files.newBufferedWriter(Path.of(files[1]))) {
        XMLStreamReader xml = new WstxInputFactory().createXMLStreamReader(in);
        xml.nextTag();
        while (xml.nextTag() == XMLStreamReader.START_ELEMENT) {
          for (String gap = ""; xml.nextTag() == XMLStreamReader.START_ELEMENT; gap = "\t") {
            out.write(gap);
            out.write(xml.getElementText());
          }
          out.write('\n');
        }
      }
    }
  }

  /** From text to XML. */
  static final class Write {
    private Write() {}

    static void main(String[] files) throws IOException {
      write(Path.of(files[0]), Path.of(files[1]));
    }
  }

  static void write(Path text, Path document) throws IOException {
    try (var in = Files.newBufferedReader(text);
        var out = new BufferedOutputStream(Files.newOutputStream(document), 1 << 16)) {
      out.write("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\" ?>\n".getBytes(UTF_8));
      XMLStreamWriter xml = new WstxOutputFactory().createXMLStreamWriter(out, "UTF-8");
      xml.writeStartElement("File");
      xml.writeCharacters("\n");
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        String[] values = line.split("\t", -1);
        xml.writeStartElement("Record");
        for (int i = 0; i < values.length; i++) {
          xml.writeStartElement(SheetRaces.FIELDS.get(i));
          xml.writeCharacters(values[i]);
          xml.writeEndElement();
        }
        xml.writeEndElement();
        xml.writeCharacters("\n");
      }
      xml.writeEndElement();
      xml.flush();
      out.write('\n');
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }
}
