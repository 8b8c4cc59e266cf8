package org.sluice.stores.sheet.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The texts to which a book's cells refer by number. However many there are, they take 32 MiB at
 * most.
 */
final class SharedStrings implements AutoCloseable {
  private final PagedBytes texts;

  /** Where each text starts, and where the last one ends. */
  private final PagedBytes offsets;

  private final ByteBuffer offset = ByteBuffer.allocate(Long.BYTES);
  private final ByteBuffer bounds = ByteBuffer.allocate(2 * Long.BYTES);

  private @Nullable StringsPart unread;

  SharedStrings(Path temp) {
    texts = new PagedBytes(temp, 16 << 20);
    offsets = new PagedBytes(temp, 8 << 20);
    offsets.append(offset.array());
  }

  /** Its texts are taken as they are asked for. */
  void fillFrom(StringsPart part) {
    unread = part;
  }

  /** Takes the texts up to an index, as far as there are any. */
  void fillUpTo(int index) {
    while (unread != null && offsets.size() < (index + 2L) * Long.BYTES) {
      String text = unread.next();
      if (text == null) {
        unread = null;
      } else {
        add(text);
      }
    }
  }

  private void add(String text) {
    texts.append(text.getBytes(UTF_8));
    offsets.append(offset.putLong(0, texts.size()).array());
  }

  /** Null if there is no such text. */
  @Nullable String get(int index) {
    fillUpTo(index);
    long position = (long) index * Long.BYTES;
    if (index < 0 || position + bounds.capacity() > offsets.size()) {
      return null;
    }
    offsets.read(position, bounds.array());
    long start = bounds.getLong(0);
    byte[] text = new byte[(int) (bounds.getLong(Long.BYTES) - start)];
    texts.read(start, text);
    return new String(text, UTF_8);
  }

  @Override
  public void close() {
    texts.close();
    offsets.close();
  }
}
