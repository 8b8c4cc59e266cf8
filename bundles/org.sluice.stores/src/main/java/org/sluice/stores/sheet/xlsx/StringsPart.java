package org.sluice.stores.sheet.xlsx;

import java.io.IOException;
import java.util.function.Supplier;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.failure.JobFailure;

/** The part that holds a book's shared texts, read one at a time. It closes with its archive. */
final class StringsPart {
  private final Archive archive;
  private final Limits limits;
  private final Supplier<JobFailure> tooLong;
  private final XMLStreamReader xml;

  StringsPart(Archive archive, String part, Limits limits) {
    this.archive = archive;
    this.limits = limits;
    this.tooLong = () -> limits.tooLong(archive.file(), "");
    try {
      xml = archive.parse(archive.open(part));
    } catch (IOException | XMLStreamException e) {
      throw archive.failure(e);
    }
  }

  /** Null at the end. */
  @Nullable String next() {
    try {
      while (xml.hasNext()) {
        if (xml.next() == XMLStreamReader.START_ELEMENT && xml.getLocalName().equals("si")) {
          return CellText.read(xml, limits.recordBytes(), tooLong);
        }
      }
      return null;
    } catch (XMLStreamException e) {
      throw archive.failure(e);
    }
  }
}
