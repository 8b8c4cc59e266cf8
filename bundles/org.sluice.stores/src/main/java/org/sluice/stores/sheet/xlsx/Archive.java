package org.sluice.stores.sheet.xlsx;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.ctc.wstx.stax.WstxInputFactory;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.sheet.grid.Book;
import org.sluice.stores.xml.BoundedTokens;
import org.sluice.stores.xml.Parsers;

/** The zip file of a book. Its parts' names ignore case. */
final class Archive implements AutoCloseable {
  /** Sheets shrink 5 to 50 times, and data made to exhaust a reader 400 times or more. */
  private static final int MOST_EXPANSION = 250;

  private static final long HARMLESS_SIZE = 16 << 20;

  /** Of each kind of thing that a reader keeps in memory. */
  private static final int MOST_KEPT = 500_000;

  private final String file;
  private final Limits limits;
  private final ZipFile zip;
  private final WstxInputFactory parsers;
  private final Map<String, ZipEntry> entries = new LinkedHashMap<>();

  /** Takes each start tag of a part, and may read on to its end tag. */
  @FunctionalInterface
  interface Visitor {
    void start(XMLStreamReader xml) throws XMLStreamException;
  }

  /**
   * A link from one part to another.
   *
   * @param type a URI, whose last word says what the other part is
   */
  record Relation(String id, String type, String part) {
    boolean is(String kind) {
      return type.endsWith("/" + kind);
    }
  }

  Archive(String file, Path path, Limits limits) {
    this.file = file;
    this.limits = limits;
    this.parsers = Parsers.factory(true, limits.recordBytes());

    try {
      zip = new ZipFile(path.toFile(), ISO_8859_1);
    } catch (IOException e) {
      throw failure(e);
    }
    zip.stream()
        .filter(entry -> !entry.isDirectory())
        .forEach(entry -> entries.put(key(entry.getName()), entry));
    long expanded =
        entries.values().stream().mapToLong(entry -> Math.min(entry.getSize(), 1L << 40)).sum();
    if (expanded > Math.max(HARMLESS_SIZE, MOST_EXPANSION * path.toFile().length())) {
      close();
      throw new JobFailure(
          file
              + ": the book would expand to "
              + (expanded >> 20)
              + " MiB, past the limit of "
              + MOST_EXPANSION
              + " times its size");
    }
  }

  /** The name of the part that holds another's relations; the empty name is the package's own. */
  static String relationsOf(String part) {
    int name = part.lastIndexOf('/') + 1;
    return part.substring(0, name) + "_rels/" + part.substring(name) + ".rels";
  }

  static String key(String part) {
    return part.replace('\\', '/').replaceFirst("^/", "").toLowerCase(Locale.ROOT);
  }

  /** An attribute in any namespace; empty if there is none. */
  static String attribute(XMLStreamReader xml, String name) {
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      if (xml.getAttributeLocalName(i).equals(name)) {
        return xml.getAttributeValue(i);
      }
    }
    return "";
  }

  String file() {
    return file;
  }

  List<String> parts() {
    return entries.values().stream().map(ZipEntry::getName).toList();
  }

  boolean has(String part) {
    return entries.containsKey(key(part));
  }

  /** Unpacked. */
  long size(String part) {
    return entry(part).getSize();
  }

  InputStream open(String part) throws IOException {
    ZipEntry entry = entry(part);
    return new Verified(zip.getInputStream(entry), entry);
  }

  private ZipEntry entry(String part) {
    ZipEntry entry = entries.get(key(part));
    if (entry == null) {
      throw Book.damaged(file, "it lacks " + BadValue.quote(part));
    }
    return entry;
  }

  XMLStreamReader parse(InputStream part) throws XMLStreamException {
    var bytes = new BoundedTokens(part, limits);
    return bytes.feeds(parsers.createXMLStreamReader(bytes));
  }

  void scan(String part, Visitor visitor) {
    try (InputStream bytes = open(part)) {
      XMLStreamReader xml = parse(bytes);
      while (xml.hasNext()) {
        if (xml.next() == XMLStreamReader.START_ELEMENT) {
          visitor.start(xml);
        }
      }
    } catch (IOException | XMLStreamException | NumberFormatException e) {
      throw failure(e);
    }
  }

  List<Relation> relations(String part) {
    var relations = new ArrayList<Relation>();
    if (has(relationsOf(part))) {
      scan(
          relationsOf(part),
          xml -> {
            relations.add(
                new Relation(
                    attribute(xml, "Id"),
                    attribute(xml, "Type"),
                    resolve(part, attribute(xml, "Target"))));
            requireFew(relations.size(), "relations");
          });
    }
    return relations;
  }

  /** Refuses a book that lists so many things of a kind that they would fill the memory. */
  void requireFew(int count, String things) {
    if (count > MOST_KEPT) {
      throw new JobFailure(file + ": the book is past the limit of 500,000 " + things);
    }
  }

  JobFailure failure(Exception cause) {
    return failure(cause, file);
  }

  /**
   * The parser's words stay out of it, as they may quote a cell. A limit is refused at the place.
   */
  JobFailure failure(Exception cause, String place) {
    return switch (cause) {
      case ZipException _, EOFException _ ->
          Book.damaged(file, "it is cut short, or its bytes have been changed");
      case IOException io -> JobFailure.of(file, "read", io);
      case XMLStreamException xml ->
          Parsers.pastLimit(xml, place, limits)
              .orElseGet(
                  () -> xml.getCause() instanceof IOException io ? failure(io) : malformed());
      default -> malformed();
    };
  }

  @Override
  public void close() {
    try {
      zip.close();
    } catch (IOException _) {
      // It was only read.
    }
  }

  private JobFailure malformed() {
    return Book.damaged(file, "its XML is not well-formed");
  }

  private static String resolve(String from, String target) {
    var names = new ArrayDeque<String>();
    String folder = target.startsWith("/") ? "" : from.substring(0, from.lastIndexOf('/') + 1);
    for (String name : (folder + target).split("[/\\\\]", -1)) {
      if (name.equals("..")) {
        names.pollLast();
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    return String.join("/", names);
  }

  /** {@link ZipFile} checks neither a part's checksum nor the size that is stated for it. */
  private static final class Verified extends CheckedInputStream {
    private final ZipEntry entry;
    private long size;

    Verified(InputStream bytes, ZipEntry entry) {
      super(bytes, new CRC32());
      this.entry = entry;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int read = super.read(buffer, offset, length);
      size += Math.max(read, 0);
      if (size > entry.getSize() || (read < 0 && getChecksum().getValue() != entry.getCrc())) {
        throw new ZipException();
      }
      return read;
    }
  }
}
