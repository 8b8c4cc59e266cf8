package org.sluice.engine.sort;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.work.Ticket;

/** One thread's share of a pile: the slab that it is filling, and the segments it has made. */
final class Lane {
  private static final byte[] NO_SLAB = Bytes.allocate(0);

  private final Slabs slabs;
  private final PartSize partSize;
  private final List<Segment> segments = new ArrayList<>();

  /** Uneven steps keep the sample from falling in with a pattern of the data. */
  private final SplittableRandom steps = new SplittableRandom(1);

  private byte[] slab = NO_SLAB;
  private int used;
  private long untilSample;

  Lane(Slabs slabs, PartSize partSize) {
    this.slabs = slabs;
    this.partSize = partSize;
  }

  List<Segment> segments() {
    return segments;
  }

  void clear() {
    segments.clear();
    slab = NO_SLAB;
    used = 0;
  }

  void add(Ticket ticket, Rows rows, Texts keys, Texts[] payload) {
    Segment segment = null;
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      int keyLength = keys.length(row);
      int payloadLength = Payload.size(payload, row);
      int size = Entry.HEADER + keyLength + payloadLength;
      if (segment == null || !hasRoom(size)) {
        segment = startSegment(ticket, size);
      }
      Entry.putHeader(slab, used, keyLength, payloadLength);
      Payload.put(payload, row, slab, keys.copyTo(row, slab, used + Entry.HEADER));
      untilSample -= partSize.weight(size);
      if (untilSample < 0) {
        segment.samples.add(used);
        untilSample = partSize.sampleWeight() / 2 + steps.nextLong(partSize.sampleWeight());
      }
      segment.count++;
      used += size;
    }
  }

  private boolean hasRoom(int size) {
    return used + size <= slab.length - Bytes.SLACK;
  }

  private Segment startSegment(Ticket ticket, int size) {
    if (!hasRoom(size)) {
      slab = slabs.take(size);
      used = 0;
    }
    var segment = new Segment(ticket.number(), slab, used);
    segments.add(segment);
    return segment;
  }
}
