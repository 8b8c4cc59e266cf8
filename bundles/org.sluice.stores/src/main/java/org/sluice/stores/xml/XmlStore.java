package org.sluice.stores.xml;

import java.util.List;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordSource;
import org.sluice.engine.store.RecordTarget;
import org.sluice.engine.store.Store;
import org.sluice.engine.store.WriteRequest;

/** XML files, read and written a record at a time. */
public final class XmlStore implements Store {
  private final Resources resources;

  private XmlStore(Resources resources) {
    this.resources = resources;
  }

  public static Store open(Resources resources) {
    return new XmlStore(resources);
  }

  @Override
  public RecordSource read(ReadRequest request) {
    return XmlSource.open(request, resources::note);
  }

  @Override
  public RecordTarget write(List<WriteRequest> sections, Targets targets) {
    return new XmlTarget(sections, targets);
  }
}
