package org.sluice.stores.sheet;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordSource;
import org.sluice.engine.store.RecordTarget;
import org.sluice.engine.store.Store;
import org.sluice.engine.store.WriteRequest;

/**
 * Spreadsheets. A run reads them as streams, and writes each book when its last record is known.
 */
public final class SheetStore implements Store {
  private final Resources resources;
  private final List<BookTarget> written = new CopyOnWriteArrayList<>();

  private SheetStore(Resources resources) {
    this.resources = resources;
  }

  public static Store open(Resources resources) {
    return new SheetStore(resources);
  }

  @Override
  public RecordSource read(ReadRequest request) {
    return new SheetSource(request, resources);
  }

  @Override
  public RecordTarget write(List<WriteRequest> sections, Targets targets) {
    var target = new BookTarget(sections, resources);
    written.add(target);
    target.open(targets);
    return target;
  }

  @Override
  public void close() {
    written.forEach(BookTarget::close);
  }
}
